import Foundation

let folder = ProcessInfo.processInfo.environment["BENCHMARK_FOLDER"] ?? NSTemporaryDirectory()

func measure(_ label: String, _ work: () throws -> Void) rethrows {
    let milliseconds = try ContinuousClock().measure(work) / .milliseconds(1)
    print(label.padding(toLength: 58, withPad: " ", startingAt: 0), String(format: "%7.0f ms", milliseconds))
}
