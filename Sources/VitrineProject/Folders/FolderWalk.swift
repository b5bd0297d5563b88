import VitrineFiles
import VitrineGeometry

/// The one walk through a project's folders. It passes over hidden names, and follows each symbolic link once.
package struct FolderWalk {
    package struct Entry: Sendable {
        package let path: String
        /// The kind is nil for a file. A folder is an entry only if the walk did not enter it.
        package let folderKind: FolderKind?
    }

    /// The entries are in the order of their names, with a folder's contents in the folder's place.
    package private(set) var entries: [Entry] = []
    /// Why some folders could not be listed. A walk that has problems does not prove that a file is absent.
    package private(set) var problems: [VitrineError] = []

    private let kinds: Set<FolderKind>
    private let packageExtensions: Set<String>
    private let followsLinks: Bool
    private let folderLimit: Int
    private var visited: Set<String>

    /// - Parameters:
    ///   - excluded: Canonical paths of folders to pass over, whatever their kind.
    ///   - packageExtensions: What has one of these extensions is taken for a file, and is not looked at.
    init(
        below roots: [String], entering kinds: Set<FolderKind>, excluding excluded: Set<String> = [],
        packageExtensions: Set<String> = [], followsLinks: Bool = true, folderLimit: Int = .max
    ) {
        self.kinds = kinds
        self.packageExtensions = packageExtensions
        self.followsLinks = followsLinks
        self.folderLimit = folderLimit
        visited = excluded
        for root in roots { enter(root) }
    }

    package var files: [String] { entries.filter { $0.folderKind == nil }.map(\.path) }

    private mutating func enter(_ folder: String) {
        guard visited.count < folderLimit else {
            return problems.append(VitrineError("\(folder): it is past the first \(folderLimit.grouped) folders"))
        }
        guard visited.insert(Files.canonical(folder)).inserted else { return }
        do {
            for name in try Files.names(in: folder) { visit(Files.join(folder, name)) }
        } catch {
            problems.append(error)
        }
    }

    private mutating func visit(_ path: String) {
        let isPackage = !packageExtensions.isEmpty && packageExtensions.contains(Files.fileExtension(of: path))
        guard !isPackage, Files.isFolder(path) else {
            return entries.append(Entry(path: path, folderKind: nil))
        }
        let kind = FolderKind(of: path)
        if kinds.contains(kind), followsLinks || Files.linkTarget(of: path) == nil {
            enter(path)
        } else {
            entries.append(Entry(path: path, folderKind: kind))
        }
    }
}
