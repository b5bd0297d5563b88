/// Thrown by the default body of each optional delegate method.
///
/// Plain Swift has no optional requirements, so they are declared `throws`. An ordinary method satisfies such a
/// requirement, which lets users write what they write on iOS.
package struct Unimplemented: Error {
    package init() {}
}
