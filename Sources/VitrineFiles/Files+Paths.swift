import Foundation

/// Paths mean here what they mean to the kernel. `URL` and `NSString` are not used, because they expand a leading
/// tilde and take `link/..` for the link's own folder, so that a path would be written in one place and read in another.
extension Files {
    /// The kernel gives up on a chain of symbolic links at this length too.
    private static let linkLimit: Int = 40

    /// One spelling for all the paths that lead to a file, whether or not the file exists yet.
    package static func canonical(_ path: String) -> String {
        var resolved: [String] = path.hasPrefix("/") ? [] : steps(of: FileManager.default.currentDirectoryPath)
        var pending = steps(of: path)[...]
        var linksFollowed = 0
        while let step = pending.popFirst() {
            if step == ".." {
                _ = resolved.popLast()
            } else if linksFollowed < linkLimit, let target = linkTarget(of: absolute(resolved + [step])) {
                linksFollowed += 1
                if target.hasPrefix("/") { resolved = [] }
                pending = steps(of: target) + pending
            } else {
                resolved.append(step)
            }
        }
        return absolute(resolved)
    }

    /// The path from the current folder if it is within that, and otherwise from the root. Links keep their names.
    package static func portable(_ path: String) -> String {
        let current = FileManager.default.currentDirectoryPath
        let steps = steps(of: path.hasPrefix("/") ? path : join(current, path))
        // Where `..` leads depends on the links before it.
        let climb = steps.lastIndex(of: "..").map { $0 + 1 } ?? 0
        let whole = absolute(Self.steps(of: canonical(absolute(steps[..<climb]))) + steps[climb...])
        return self.path(whole, below: current) ?? whole
    }

    /// The rest of `path` after `folder`, or nil if it is not inside. Both must be spelled alike, as canonical paths are.
    package static func path(_ path: String, below folder: String) -> String? {
        let start = join(folder, "").utf8
        return path.utf8.starts(with: start) ? String(decoding: path.utf8.dropFirst(start.count), as: UTF8.self) : nil
    }

    /// The way from one canonical path to another, such as `../Cart/grid.yaml`.
    package static func relativePath(to target: String, from folder: String) -> String {
        let targetSteps = steps(of: target)
        let folderSteps = steps(of: folder)
        let shared = zip(targetSteps, folderSteps).prefix { $0 == $1 }.count
        let climb = Array(repeating: "..", count: folderSteps.count - shared)
        return (climb + targetSteps.dropFirst(shared)).joined(separator: "/")
    }

    package static func join(_ folder: String, _ name: String) -> String {
        folder.isEmpty || folder.utf8.last == slash ? folder + name : "\(folder)/\(name)"
    }

    /// All but the last step, which is empty for a bare name.
    package static func folder(of path: String) -> String {
        let steps = path.utf8.split(separator: slash).dropLast().map { String(decoding: $0, as: UTF8.self) }
        return path.utf8.first == slash ? absolute(steps) : steps.joined(separator: "/")
    }

    /// The last step, such as `grid.yaml`.
    package static func name(of path: String) -> String {
        let backwards = path.utf8.reversed().drop { $0 == slash }.prefix { $0 != slash }
        return String(decoding: backwards.reversed(), as: UTF8.self)
    }

    /// The last step without its extension, such as `grid`.
    package static func stem(of path: String) -> String {
        let name = name(of: path)
        guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return name }
        return String(name[..<dot])
    }

    /// The extension in lower case, such as `yaml`, which is empty if there is none.
    package static func fileExtension(of path: String) -> String {
        let name = name(of: path)
        return name.dropFirst(stem(of: name).count + 1).lowercased()
    }

    /// The names that a path is made of, without any `.`.
    package static func steps(of path: String) -> [String] {
        path.utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }.filter { $0 != "." }
    }

    /// Where a symbolic link points, or nil for anything else.
    package static func linkTarget(of path: String) -> String? {
        withUnsafeTemporaryAllocation(of: CChar.self, capacity: Int(PATH_MAX)) { buffer in
            let count = readlink(path, buffer.baseAddress!, buffer.count)
            return count < 0 ? nil : String(decoding: UnsafeRawBufferPointer(buffer).prefix(count), as: UTF8.self)
        }
    }

    /// Paths are split as bytes, since a name that starts with a combining mark would join the slash before it.
    private static let slash: UInt8 = UInt8(ascii: "/")

    private static func absolute(_ steps: some Sequence<String>) -> String { "/" + steps.joined(separator: "/") }
}
