import Foundation
import VitrineFiles
import VitrineSnapshots

/// All the snapshots of this process. When it ends, the ledger lists orphans and writes the report.
final class Ledger: @unchecked Sendable {
    static let shared: Ledger = {
        atexit { Ledger.shared.close() }
        return Ledger()
    }()

    let environment: [String: String] = ProcessInfo.processInfo.environment

    private let lock: NSLock = NSLock()
    private var names: SnapshotNames = SnapshotNames()
    private var outcomes: [Outcome] = []
    /// One location in each folder, and whether the folder holds the references of just one test file.
    private var folders: [String: (location: SnapshotLocation, isOwn: Bool)] = [:]

    /// Whether only some of the tests are being run. XCTest takes their names as a plain argument.
    static func isFiltered(arguments: [String]) -> Bool {
        guard arguments.contains("swift-testing") else {
            return arguments.dropFirst().contains { !$0.hasPrefix("-") && $0 != "xctest" }
        }
        return arguments.contains {
            $0.hasPrefix("--filter") || $0 == "--skip" || $0.hasPrefix("--skip=") || $0 == "-s"
                || $0.hasPrefix("--specifier")
        }
    }

    static func note(_ line: String) {
        try? Files.write(Data("\(line)\n".utf8), descriptor: STDERR_FILENO, named: "standard error")
    }

    func withNames<Value>(_ body: (inout SnapshotNames) throws -> Value) rethrows -> Value {
        try lock.withLock { try body(&names) }
    }

    func enter(_ outcome: Outcome, at location: SnapshotLocation, ownsFolder: Bool) {
        lock.withLock {
            outcomes.append(outcome)
            folders[Files.folder(of: location.reference)] = (location, ownsFolder)
        }
    }

    private func close() {
        lock.withLock {
            let isWhole = !Self.isFiltered(arguments: CommandLine.arguments)
            if isWhole { for folder in folders.values { folder.location.removeFailuresFolderIfEmpty() } }
            let orphans = isWhole ? findOrphans() : []
            // After a failure, the rest of that test may not have run.
            let wantsPruning = environment.isOn("VITRINE_PRUNE")
            let prunes = wantsPruning && isWhole && outcomes.allSatisfy { $0.status == .passed }
            if wantsPruning, !prunes {
                Self.note("Nothing was pruned, because the run was filtered or a snapshot did not pass.")
            }
            for orphan in orphans {
                Self.note(
                    prunes && unlink(orphan) == 0
                        ? "Pruned \(orphan)" : "No test used \(orphan); VITRINE_PRUNE=1 deletes it.")
            }
            guard let folder = environment.value(of: "VITRINE_REPORT") else { return }
            do {
                try Report(outcomes, orphans: prunes ? [] : orphans.map(Files.portable)).write(
                    to: folder, joiningRun: Self.runID)
            } catch {
                Self.note("The snapshot report was not written: \(error)")
            }
        }
    }

    private func findOrphans() -> [String] {
        folders.filter(\.value.isOwn).keys.sorted().flatMap { folder in
            ((try? Files.names(in: folder)) ?? []).map { Files.join(folder, $0) }.filter {
                SnapshotLocation.stem(ofReference: $0) != nil && !names.isClaimed($0)
            }
        }
    }

    /// `swift test` starts a process for each framework, or with `--parallel` for each test. They share a parent,
    /// whose number and start time tell this run from the last.
    private static var runID: String {
        let status = (try? Files.read("/proc/\(getppid())/stat")).map { String(decoding: $0, as: UTF8.self) } ?? ""
        let startTime = status.split(separator: ")").last?.split(separator: " ").dropFirst(19).first ?? ""
        return "\(getppid())-\(startTime)"
    }
}
