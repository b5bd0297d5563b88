extension _SampleMaker {
    /// A callback is given a closure that does nothing, whatever alias its type goes by.
    ///
    /// No closure can be made from a type at run time, so the compiler picks this overload for one.
    public func value<each Argument>(_ name: String) -> (repeat each Argument) -> Void {
        { (_: repeat each Argument) in }
    }
}
