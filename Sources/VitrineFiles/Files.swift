import Foundation
import VitrineGeometry

/// Reading and writing whole files, with errors that name the path and the cause.
package enum Files {
    package static func read(_ path: String, limit: Int = Limits.fileBytes) throws(VitrineError) -> Data {
        FileLog.noteReading(path)
        // Without O_NONBLOCK, opening a pipe that nobody writes to would wait for ever.
        let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw failure("cannot read", path) }
        defer { close(descriptor) }
        _ = fcntl(descriptor, F_SETFL, 0)
        return try read(descriptor: descriptor, named: path, limit: limit)
    }

    /// The first bytes of a regular file, or nil if there is no such file that can be read.
    package static func readStart(of path: String, count: Int) -> Data? {
        let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { return nil }
        defer { close(descriptor) }
        var buffer = [UInt8](repeating: 0, count: count)
        let found = pread(descriptor, &buffer, count, 0)
        return found < 0 ? nil : Data(buffer.prefix(found))
    }

    package static func read(descriptor: Int32, named name: String, limit: Int) throws(VitrineError) -> Data {
        let tooLarge = VitrineError("\(name): the file is past the size limit of \(limit >> 20) MiB")
        var status = stat()
        fstat(descriptor, &status)
        guard status.st_size <= limit else { throw tooLarge }
        var data = Data(capacity: Int(status.st_size))
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        while true {
            let count = Glibc.read(descriptor, &buffer, buffer.count)
            if count == 0 { return data }
            if count < 0, errno == EINTR { continue }
            guard count > 0 else { throw failure("cannot read", name) }
            data.append(buffer, count: count)
            guard data.count <= limit else { throw tooLarge }
        }
    }

    /// Replaces the file in one step, making its folder if need be. On failure, an earlier file stays as it was.
    package static func write(_ data: Data, to path: String) throws(VitrineError) {
        var status = stat()
        let exists = stat(path, &status) == 0
        if exists, status.st_mode & S_IFMT != S_IFREG {
            // Renaming would replace a device or a pipe rather than write to it.
            return try write(data, opening: path, flags: 0, named: path)
        }
        let target = canonical(path)
        let folder = folder(of: target)
        try makeFolder(folder)
        let draft = "\(folder)/.vitrine-\(UUID().uuidString).tmp"
        defer { unlink(draft) }
        try write(data, opening: draft, flags: O_CREAT | O_EXCL, named: path)
        if exists { chmod(draft, status.st_mode & 0o777) }
        guard rename(draft, target) == 0 else { throw failure("cannot write", path) }
        // What this process writes is not a change that it should be run again for.
        FileLog.forget(path)
    }

    package static func write(_ data: Data, descriptor: Int32, named name: String) throws(VitrineError) {
        var written = 0
        while written < data.count {
            let count = data.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress! + written, $0.count - written) }
            guard count >= 0 || errno == EINTR else { throw failure("cannot write", name) }
            written += max(count, 0)
        }
    }

    package static func makeFolder(_ path: String) throws(VitrineError) {
        guard !path.isEmpty, !isFolder(path) else { return }
        try makeFolder(folder(of: path))
        guard mkdir(path, 0o777) != 0 else { return FileLog.forget(path) }
        let refusal = failure("cannot make the folder", path)
        // Another thread or process may have made it meanwhile.
        if !isFolder(path) { throw refusal }
    }

    package static func exists(_ path: String) -> Bool {
        FileLog.note(path)
        return access(path, F_OK) == 0
    }

    package static func isFolder(_ path: String) -> Bool {
        FileLog.note(path)
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    package static func isRegularFile(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
    }

    /// The names in a folder, sorted, without hidden ones.
    package static func names(in folder: String) throws(VitrineError) -> [String] {
        FileLog.noteListing(of: folder)
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
            throw failure("cannot list", folder)
        }
        return names.filter { !$0.hasPrefix(".") }.sorted()
    }

    private static func write(_ data: Data, opening path: String, flags: Int32, named name: String) throws(VitrineError)
    {
        let descriptor = open(path, O_WRONLY | O_CLOEXEC | flags, 0o666)
        guard descriptor >= 0 else { throw failure("cannot write", name) }
        do {
            try write(data, descriptor: descriptor, named: name)
        } catch {
            close(descriptor)
            throw error
        }
        guard close(descriptor) == 0 else { throw failure("cannot write", name) }
    }

    private static func failure(_ action: String, _ path: String) -> VitrineError {
        let cause = String(cString: strerror(errno))
        return VitrineError("\(path): \(action): \(cause.prefix(1).lowercased())\(cause.dropFirst())")
    }
}
