/// When several things go wrong, the highest status wins.
enum ExitStatus: Int32, Comparable {
    case success = 0
    /// A snapshot differs, is missing or was just recorded.
    case different = 1
    case badInput = 2

    static func < (lhs: ExitStatus, rhs: ExitStatus) -> Bool { lhs.rawValue < rhs.rawValue }
}

struct Command: Sendable {
    let name: String
    /// What follows the name, apart from options.
    let operands: String
    let operandCount: ClosedRange<Int>
    let summary: String
    let options: [Option]
    let run: @MainActor @Sendable (Arguments) throws -> ExitStatus
}

struct Option: Hashable, Sendable {
    static let help: Option = Option("--help", short: "-h", "Show this help.")
    static let json: Option = Option("--json", "Print JSON.")

    let name: String
    let short: String?
    /// Nil for a switch. In brackets, it is an index path that may be left out.
    let valueName: String?
    let help: String

    init(_ name: String, short: String? = nil, value valueName: String? = nil, _ help: String) {
        (self.name, self.short, self.valueName, self.help) = (name, short, valueName, help)
    }
}
