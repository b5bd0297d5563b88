import VitrineFiles

/// Finds what Xcode would gather into a bundle. An asset catalog, an `.lproj` folder and a `.bundle` are one entry each.
package enum ResourceFiles {
    /// A storyboard in a home folder must not have all of that searched.
    private static let nearbyFolderLimit: Int = 2_000
    private static let nearbyLevelLimit: Int = 10
    /// An app may have thousands of these, and no other set is ever in one, so their files need not be listed.
    private static let commonSets: Set<String> = ["colorset", "imageset"]

    /// The resources at any depth of a folder. An asset catalog stands for itself.
    package static func below(_ folder: String) -> [String] {
        guard FileKind(of: folder) != .assetCatalog else { return [folder] }
        return resources(of: FolderWalk(below: [folder], entering: [.plain, .foreign, .tests]))
    }

    /// The resources directly in a folder, which may be as large as a home folder and so is not searched.
    package static func beside(_ folder: String) -> [String] {
        guard FileKind(of: folder) != .assetCatalog else { return [folder] }
        return resources(of: FolderWalk(below: [folder], entering: []))
    }

    /// The resources of the project that a storyboard is in, nearest first: all below its own folder, then all below
    /// that folder's parent, and so on up to the project's root.
    package static func near(nib path: String) -> [String] {
        let home = Files.folder(of: Files.canonical(path))
        let start = FolderKind(of: home) == .localization ? Files.folder(of: home) : home
        let ancestors = sequence(first: start) { $0 == "/" ? nil : Files.folder(of: $0) }.prefix(nearbyLevelLimit)
        let rootLevel = Array(ancestors).firstIndex(where: isProjectRoot) ?? 0
        let roots = Array(ancestors.prefix(rootLevel + 1))
        let walk = FolderWalk(below: roots, entering: [.plain, .tests], folderLimit: nearbyFolderLimit)
        // What is directly beside the file is found even if the folders below it use up the limit.
        var seen: Set<String> = []
        return (beside(start) + resources(of: walk)).filter { seen.insert($0).inserted }
    }

    /// The `.imageset`, `.colorset` and other sets of an asset catalog.
    package static func assets(inCatalog catalog: String) -> [String] {
        let walk = FolderWalk(below: [catalog], entering: [.plain, .foreign, .tests], packageExtensions: commonSets)
        let folders = walk.files.compactMap { path -> String? in
            guard commonSets.contains(Files.fileExtension(of: path)) else { return Files.folder(of: path) }
            // Git may leave the folder of a set that was deleted.
            let isEmpty =
                !Files.exists(Files.join(path, "Contents.json")) && ((try? Files.names(in: path)) ?? []).isEmpty
            return isEmpty ? nil : path
        }
        return Set(folders).filter { Files.fileExtension(of: $0).hasSuffix("set") }.sorted()
    }

    /// The xibs and storyboards that a resource is or has. A language's folder may have some.
    package static func nibs(in resource: String) -> [String] {
        let paths = resource.hasSuffix(".lproj") ? FolderWalk(below: [resource], entering: []).files : [resource]
        return paths.filter { FileKind(of: $0) == .nib }
    }

    private static func resources(of walk: FolderWalk) -> [String] {
        walk.entries.filter { entry in
            guard let kind = entry.folderKind else { return FileKind(of: entry.path) != .swift }
            return [.assetCatalog, .localization, .resourceBundle].contains(kind)
        }.map(\.path)
    }

    private static func isProjectRoot(_ folder: String) -> Bool {
        let names = (try? Files.names(in: folder)) ?? []
        return Files.exists(Files.join(folder, ".git"))
            || names.contains { $0.hasSuffix(".xcodeproj") || $0 == "Package.swift" }
    }
}
