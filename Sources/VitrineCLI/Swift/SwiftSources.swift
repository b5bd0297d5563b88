import Foundation
import UIKit
import VitrineFiles
import VitrineGeometry

/// The Swift files of one run, which are compiled together, and the resources that lie beside them.
struct SwiftSources {
    struct File {
        let input: Input
        /// Canonical.
        let path: String
        let contents: Data
    }

    let files: [File]
    /// Searched to any depth.
    private let trees: [String]
    /// Those of files that were named one by one, which may be as large as a home folder and so are not searched.
    private let folders: [String]

    init(_ inputs: [Input], arguments: Arguments) throws {
        var seen: Set<String> = []
        files = try inputs.compactMap { input in
            let file = File(input: input, path: Files.canonical(input.path), contents: try Files.read(input.path))
            let isWanted = arguments.operands.contains(input.path) || !SwiftText(file.contents).isNoPartOfAScreen
            return isWanted && seen.insert(file.path).inserted ? file : nil
        }
        if let bad = arguments.all(SwiftOptions.resources).first(where: { !Files.isFolder($0) }) {
            throw arguments.usage("--resources: \(bad) is not a folder")
        }
        trees = (arguments.all(SwiftOptions.resources) + arguments.operands.filter(Files.isFolder)).map(Files.canonical)
        folders = Set(files.filter { arguments.operands.contains($0.input.path) }.map { Files.folder(of: $0.path) })
            .sorted()
    }

    /// An `import` of one of these is taken to mean the sources in that folder.
    var folderNames: [String] {
        Set(files.flatMap { $0.path.split(separator: "/").dropLast() }).sorted().map(String.init)
    }

    var catalogs: [String] {
        let nearby = folders.flatMap { folder in ((try? Files.names(in: folder)) ?? []).map { Files.join(folder, $0) } }
        let below = trees.flatMap { [$0] + Files.paths(below: $0) { !$0.hasSuffix(".xcassets") } }
        return (below + nearby).filter { $0.hasSuffix(".xcassets") }
    }

    /// Each asset is a symbol of the program.
    var assetNames: [String] { catalogs.flatMap { Files.paths(below: $0) { !$0.hasSuffix("set") } } }

    /// The file that the compiler, or the compiled program, knows by this path.
    func file(knownAs path: String) -> File? {
        let path = Self.unescaping(path)
        return files.first { $0.path == path }
    }

    /// `#sourceLocation` needs a path's quotes and backslashes escaped, and then leaves them so.
    static func unescaping(_ text: String) -> String {
        guard text.contains("\\") else { return text }
        return text.replacing(/\\u\{([0-7]?[0-9a-f])\}/) { String(Unicode.Scalar(UInt8($0.1, radix: 16) ?? 0)) }
    }

    func addResources() {
        for tree in trees {
            if tree.hasSuffix(".xcassets") { Resources.add(folder: tree) } else { Resources.add(tree: tree) }
        }
        for folder in folders { Resources.add(folder: folder) }
    }
}
