import Foundation
import Vitrine
import VitrineFiles
import VitrineGeometry

extension Command {
    static let render: Command = Command(
        name: "render", operands: "INPUT...", operandCount: 1...Int.max, summary: "Draw scenes as PNG, SVG or PDF.",
        options: [Destination.output, Destination.format] + Variant.options
    ) { arguments in
        let workload = try Workload(arguments)
        let destination = try Destination(arguments, pictureCount: workload.jobs.count)
        let authors = workload.owners { Files.canonical(destination.path(for: $0.name) ?? "-") }
        return workload.run { job, subject in
            let data = try job.picture(of: subject).data(as: destination.format)
            guard let path = destination.path(for: job.name) else { return try Console.write(data) }
            let file = Files.canonical(path)
            guard !(subject.imagePaths + [job.input.path]).map(Files.canonical).contains(file) else {
                throw Failure("\(path): \(subject.name) reads this file, so its picture needs another name; use -o")
            }
            if let author = authors[file], author != job.input.identity {
                throw Failure(
                    "\(path): both \(author) and \(job.input.identity) would be drawn here; rename one of them")
            }
            try Files.write(data, to: path)
        }
    }
}

/// Where `render` puts its pictures, and in which format.
private struct Destination {
    private enum Place {
        case standardOutput
        case file(String)
        case folder(String)
    }

    static let output: Option = Option(
        "--output", short: "-o", value: "PATH",
        "A file, a folder (the current one by default), or - for standard output.")
    static let format: Option = Option(
        "--format", value: "NAME", "png (the default), svg or pdf. A file's extension also says it.")

    let format: Stage.Picture.Format
    private let place: Place

    init(_ arguments: Arguments, pictureCount: Int) throws {
        let path = arguments[Self.output] ?? ""
        let asked: Stage.Picture.Format? = try arguments.parse(Self.format) { try $0.choice() }
        let isFolder = path.isEmpty || path.hasSuffix("/") || Files.isFolder(path)
        let suffix = isFolder ? "" : (path as NSString).pathExtension.lowercased()
        let implied = Stage.Picture.Format(rawValue: suffix)
        format = asked ?? implied ?? .png
        if let implied, implied != format {
            throw arguments.usage("--format \(format) does not go with the name \(path)")
        }

        if path == "-" {
            guard format == .svg || isatty(STDOUT_FILENO) == 0 else {
                throw arguments.usage("-o -: expected a pipe or a file, but standard output is a terminal")
            }
            place = .standardOutput
        } else if isFolder || (implied == nil && !Files.exists(path) && (suffix.isEmpty || pictureCount > 1)) {
            place = .folder(path)
            return
        } else {
            guard suffix.isEmpty || (asked ?? implied) != nil else {
                throw arguments.usage("-o \(path): expected a name that ends in .png, .svg or .pdf, or a folder")
            }
            place = .file(path)
        }
        guard pictureCount <= 1 else {
            throw arguments.usage("-o \(path): expected a folder, because there are \(pictureCount) pictures")
        }
    }

    /// Nil for standard output.
    func path(for name: String) -> String? {
        switch place {
        case .standardOutput: nil
        case .file(let path): path
        case .folder(let folder): Files.join(folder, "\(name).\(format)")
        }
    }
}
