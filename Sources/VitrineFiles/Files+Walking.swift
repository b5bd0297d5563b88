extension Files {
    /// The files at any depth of a folder, and the folders that `enters` refuses. Hidden and unreadable ones are left out.
    package static func paths(below root: String, entering enters: (String) -> Bool) -> [String] {
        var visited: Set<String> = []
        func walk(_ folder: String) -> [String] {
            // Symbolic links can lead in a circle.
            guard visited.insert(canonical(folder)).inserted else { return [] }
            return ((try? names(in: folder)) ?? []).map { join(folder, $0) }.flatMap { path in
                isFolder(path) && enters(path) ? walk(path) : [path]
            }
        }
        return walk(root)
    }
}
