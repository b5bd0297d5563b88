import Foundation

/// An error that is fully told by its message: what is wrong and, where we know, how to mend it.
package struct Failure: LocalizedError, CustomStringConvertible, Hashable {
    package let description: String

    package init(_ description: String) { self.description = description }

    /// `error`, after the name of the file that it is about, unless it starts with that already.
    package init(_ error: any Error, in name: String) {
        self.init("\(error)".hasPrefix(name + ":") ? "\(error)" : "\(name): \(error)")
    }

    package var errorDescription: String? { description }
}
