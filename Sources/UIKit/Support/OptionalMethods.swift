/// Thrown by the default body of each optional delegate method.
///
/// Plain Swift has no optional requirements, so they are declared `throws`. An ordinary method satisfies such a
/// requirement, which lets users write what they write on iOS.
package struct Unimplemented: Error {
    package init() {}
}

/// The answer of an optional method, or `fallback` if there is no such delegate or it lacks the method.
///
/// `try?` with `??` would also replace a nil that the delegate meant.
@MainActor func ask<Delegate, Answer>(
    _ delegate: Delegate?, or fallback: @autoclosure () -> Answer, _ question: (Delegate) throws -> Answer
) -> Answer {
    guard let delegate else { return fallback() }
    do { return try question(delegate) } catch { return fallback() }
}
