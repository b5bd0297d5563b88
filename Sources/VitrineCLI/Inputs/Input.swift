import Foundation
import VitrineFiles
import VitrineGeometry
import VitrineScenes
import VitrineSnapshots

/// A scene that was named on the command line, or found in a folder that was.
struct Input {
    let path: String
    /// What its pictures are called: the path below the folder that was named, without the extension.
    let name: String

    /// Tells it from every other input, in messages too. One file can hold several.
    var identity: String { path }
    var isStandardInput: Bool { path == "-" }

    static func all(in operand: String) throws -> [Input] {
        if operand == "-" { return [Input(path: operand, name: "scene")] }
        guard Files.isFolder(operand) else {
            let file = (operand as NSString).lastPathComponent as NSString
            // A name with no extension may be a pipe, such as the shell's <(…).
            guard isScene(operand) || file.pathExtension.isEmpty || !Files.exists(operand) else {
                throw Failure("\(operand): expected a scene, whose name ends in .yaml, .yml or .json")
            }
            return [Input(path: operand, name: file.deletingPathExtension)]
        }
        var visited: Set<String> = []
        let found = try search(operand, prefix: "", visited: &visited)
        guard !found.isEmpty else {
            throw Failure("\(operand): expected scenes (.yaml, .yml or .json), but the folder has none")
        }
        return found
    }

    @MainActor func read() throws -> any Subject {
        guard isStandardInput else { return try Scene(contentsOf: path) }
        return try Scene(
            Files.read(descriptor: STDIN_FILENO, named: "<stdin>", limit: Limits.fileBytes), name: "<stdin>")
    }

    private static func isScene(_ path: String) -> Bool {
        Scene.fileExtensions.contains((path as NSString).pathExtension.lowercased())
    }

    /// The `report.json` of an earlier run is not a scene.
    private static func isReport(_ folder: String) -> Bool {
        Report.exists(in: folder) && Files.exists(Files.join(folder, "junit.xml"))
    }

    private static func search(_ folder: String, prefix: String, visited: inout Set<String>) throws -> [Input] {
        // Symbolic links can lead in a circle.
        guard visited.insert(Files.canonical(folder)).inserted else { return [] }
        return try Files.names(in: folder).flatMap { name -> [Input] in
            let path = Files.join(folder, name)
            if Files.isFolder(path) {
                return name == SnapshotLocation.folderName || isReport(path)
                    ? [] : try search(path, prefix: "\(prefix)\(name)/", visited: &visited)
            }
            return isScene(name) ? [Input(path: path, name: prefix + (name as NSString).deletingPathExtension)] : []
        }
    }
}
