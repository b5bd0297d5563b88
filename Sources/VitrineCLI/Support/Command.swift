struct Command: Sendable {
    let name: String
    /// What follows the name, apart from options.
    let operands: String
    let operandCount: ClosedRange<Int>
    let summary: String
    let options: [Option]
    let run: @MainActor @Sendable (Arguments) throws -> ExitStatus
}
