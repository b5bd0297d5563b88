/// What hit testing is handed. A stage passes nil.
@MainActor @preconcurrency open class UIEvent: NSObject {}
