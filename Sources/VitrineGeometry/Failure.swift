import Foundation

/// An error that is fully told by its message: what is wrong and, where we know, how to mend it.
package struct Failure: LocalizedError, CustomStringConvertible, Hashable {
    package let description: String

    package init(_ description: String) { self.description = description }

    package var errorDescription: String? { description }
}
