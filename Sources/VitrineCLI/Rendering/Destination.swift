import Foundation
import VitrineFiles
import VitrineScenes

/// Where `render` puts its pictures, and in which format.
struct Destination {
    private enum Place {
        case standardOutput
        case file(String)
        case folder(String)
    }

    static let output: Option = Option(
        "--output", short: "-o", value: "PATH",
        "A file, a folder (the current one by default), or - for standard output.")
    static let format: Option = Option(
        "--format", value: "NAME", "png (the default), svg, pdf or apng. A file's extension also says it.")

    let format: Illustration.Format
    private let place: Place

    init(_ arguments: Arguments, pictureCount: Int) throws {
        let path = arguments[Self.output] ?? ""
        let asked: Illustration.Format? = try arguments.parse(Self.format) { try $0.choice() }
        let isFolder = path.isEmpty || path.hasSuffix("/") || Files.isFolder(path)
        let suffix = isFolder ? "" : (path as NSString).pathExtension.lowercased()
        let implied = Illustration.Format(rawValue: suffix)
        format = asked ?? implied ?? .png
        if let implied, implied != format, Set([implied, format]) != [.png, .apng] {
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
