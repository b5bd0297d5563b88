/// A callback is given a closure that does nothing, whatever alias its type goes by.
///
/// No closure can be made from a type at run time, so the compiler picks one of these by the number of parameters.
extension _SampleMaker {
    public func value(_ name: String) -> () -> Void { {} }
    public func value<A>(_ name: String) -> (A) -> Void { { _ in } }
    public func value<A, B>(_ name: String) -> (A, B) -> Void { { _, _ in } }
    public func value<A, B, C>(_ name: String) -> (A, B, C) -> Void { { _, _, _ in } }
    public func value<A, B, C, D>(_ name: String) -> (A, B, C, D) -> Void { { _, _, _, _ in } }
}
