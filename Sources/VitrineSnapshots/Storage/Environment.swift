/// A process's environment variables.
extension [String: String] {
    /// An empty variable counts as unset.
    package func value(of variable: String) -> String? { self[variable].flatMap { $0.isEmpty ? nil : $0 } }

    package func isOn(_ variable: String) -> Bool {
        !["", "0", "false", "no"].contains(self[variable]?.lowercased() ?? "")
    }
}
