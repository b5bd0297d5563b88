/// Names a method. Linux has no Objective-C runtime to find a method by its name, so one that is to be called
/// carries the method too: write `Selector("tapped:", Self.tapped(_:))` for `#selector(tapped(_:))`.
///
/// Two selectors are equal if their names are.
public struct Selector: Hashable, @unchecked Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    private typealias Call = @MainActor (_ target: Any, _ first: Any?, _ second: Any?) -> Bool

    public let description: String
    private var call: Call?

    public init(_ name: String) { description = name }
    public init(stringLiteral name: String) { description = name }

    public init<Target, Result>(_ name: String, _ method: @escaping (Target) -> @MainActor () -> Result) {
        self.init(name)
        nonisolated(unsafe) let method = method
        call = { target, _, _ in (target as? Target).map { method($0)() } != nil }
    }

    public init<Target, First, Result>(_ name: String, _ method: @escaping (Target) -> @MainActor (First) -> Result) {
        self.init(name)
        nonisolated(unsafe) let method = method
        call = { target, first, _ in
            guard let target = target as? Target, let first = first as? First else { return false }
            _ = method(target)(first)
            return true
        }
    }

    public init<Target, First, Second, Result>(
        _ name: String, _ method: @escaping (Target) -> @MainActor (First, Second) -> Result
    ) {
        self.init(name)
        nonisolated(unsafe) let method = method
        call = { target, first, second in
            guard let target = target as? Target, let first = first as? First, let second = second as? Second else {
                return false
            }
            _ = method(target)(first, second)
            return true
        }
    }

    public static func == (lhs: Selector, rhs: Selector) -> Bool { lhs.description == rhs.description }
    public func hash(into hasher: inout Hasher) { hasher.combine(description) }

    /// Returns false if the target has no such method, or none that takes these arguments.
    @MainActor func send(to target: Any, _ first: Any?, _ second: Any? = nil) -> Bool {
        call?(target, first, second) ?? false
    }
}
