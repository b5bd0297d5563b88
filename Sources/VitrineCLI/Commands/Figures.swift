extension Command {
    /// The commands that explain and examine layouts.
    static let figures: [Command] = [.check, .schema, .doctor]
}
