import Foundation
import VitrineFiles

/// Results go to standard output; errors, warnings and progress to standard error.
enum Console {
    /// Changed only at the start of a worker.
    nonisolated(unsafe) static var output: Int32 = STDOUT_FILENO

    static func print(_ text: String) throws { try write(Data((text + "\n").utf8)) }

    static func write(_ data: Data) throws {
        progress("")
        do {
            try Files.write(data, descriptor: output, named: "standard output")
        } catch  where errno == EPIPE {
            // The reader has had enough, as with `| head`.
        }
    }

    static func note(_ text: String) { writeAside(clearingProgress + text + "\n") }

    /// Shows one line that the next replaces, and only on a terminal. An empty one takes it away.
    static func progress(_ text: String) {
        if isTerminal { writeAside(clearingProgress + text) }
    }

    private static let isTerminal: Bool = isatty(STDERR_FILENO) != 0
    private static var clearingProgress: String { isTerminal ? "\r\u{1B}[K" : "" }

    private static func writeAside(_ text: String) {
        try? Files.write(Data(text.utf8), descriptor: STDERR_FILENO, named: "standard error")
    }

    static func warn(_ warnings: [String], about subject: String? = nil) {
        for warning in warnings { note("warning: " + (subject.map { "\($0): " } ?? "") + warning) }
    }

    static func fail(_ error: any Error) -> ExitStatus {
        note("\(error)")
        return .badInput
    }
}
