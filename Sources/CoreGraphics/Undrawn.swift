/// Where members that are offered, but cannot be drawn, say so.
package enum Undrawn {
    /// That of the current stage.
    package static let listener: TaskLocal<(@Sendable (String) -> Void)?> = TaskLocal(wrappedValue: nil)

    package static func warn(_ member: String, _ consequence: String = "is not drawn") {
        listener.get()?("\(member) \(consequence)")
    }
}
