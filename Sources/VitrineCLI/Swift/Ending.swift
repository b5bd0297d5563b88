import Foundation
import VitrineGeometry

/// Why a worker stopped, should that have been too soon.
@MainActor struct Ending {
    let cause: String
    /// What the worker wrote to standard error, apart from what `cause` tells.
    let otherOutput: String

    init(of run: Subprocess, backtrace: Data?, in program: Program) {
        var lines = run.errors.split(separator: "\n").filter { !$0.hasPrefix("*** Signal") }
        let trap =
            /(?:.*:\d+: )?(?:Fatal error|Precondition failed|Assertion failed)(?:: (.*))?|(Could not cast value .*)/
        switch run.signal {
        case nil:
            cause = "ended its process, with status \(run.exitStatus)"
        // The time can also run out while a trap is being traced.
        case SIGALRM where lines.last?.wholeMatch(of: trap) == nil:
            cause =
                "was stopped at the time limit of \(program.options.timeLimit.decimals()) s. Does it loop for ever? --time-limit allows more"
        case let signal?:
            let last = lines.lastIndex { $0.wholeMatch(of: trap) != nil }.map { lines.remove(at: $0) }
            let reason = last?.wholeMatch(of: trap).flatMap { $0.1 ?? $0.2 }.map {
                $0.replacing(/\s\(0x\w+\)/, with: "")
            }
            let fallback =
                signal == SIGSEGV
                ? "a bad address, or endless recursion" : signal == SIGILL ? "a trap" : "signal \(signal)"
            let place = Self.place(
                in: String(decoding: backtrace ?? Data(), as: UTF8.self) + "\n" + (last ?? ""), of: program.sources)
            cause = "crashed\(place.map { " at " + $0 } ?? ""): \(reason ?? fallback[...])"
        }
        otherOutput = lines.joined(separator: "\n")
    }

    /// The first line of the user's own that a backtrace or a trap's message names.
    private static func place(in text: String, of sources: SwiftSources) -> String? {
        for line in SwiftSources.unescaping(text).split(separator: "\n") {
            for file in sources.files {
                guard let name = line.firstRange(of: "/\((file.path as NSString).lastPathComponent):"),
                    line.contains(file.path) || line.hasPrefix("VitrineProgram/"),
                    let number = Int(line[name.upperBound...].prefix(while: \.isNumber)), number > 0
                else { continue }
                return "\(file.input.path):\(number)"
            }
        }
        return nil
    }
}
