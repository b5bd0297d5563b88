// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Signposts are for Instruments. Here, as on a device that nothing is recording, they are not enabled.

public struct OSSignpostID: Hashable, Sendable {
    public static let exclusive: OSSignpostID = OSSignpostID(log: .default)

    public init(log: OSLog) {}
    public init(log: OSLog, object: AnyObject) {}
}

public enum OSSignpostType: Sendable {
    case event, begin, end
}

public func os_signpost(
    _ type: OSSignpostType, log: OSLog, name: StaticString, signpostID: OSSignpostID = .exclusive,
    _ format: StaticString = "", _ arguments: any CVarArg...
) {}

public final class OSSignpostIntervalState: Sendable {}

public struct OSSignposter: Sendable {
    public init() {}
    public init(logger: Logger) {}
    public init(subsystem: String, category: String) {}
    public init(subsystem: String, category: OSLog.Category) {}

    public var isEnabled: Bool { false }

    public func makeSignpostID() -> OSSignpostID { .exclusive }
    public func emitEvent(_ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "") {}
    public func endInterval(_ name: StaticString, _ state: OSSignpostIntervalState, _ message: OSLogMessage = "") {}

    public func beginInterval(_ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "")
        -> OSSignpostIntervalState
    {
        OSSignpostIntervalState()
    }

    public func withIntervalSignpost<Value>(
        _ name: StaticString, id: OSSignpostID = .exclusive, around task: () throws -> Value
    )
        rethrows -> Value
    {
        try task()
    }
}
