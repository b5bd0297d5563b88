/// The code that belongs to a module as a whole.
struct SupportFile {
    /// Parts of Foundation that behave differently on iOS. A declaration in the module itself wins over
    /// Foundation's, whereas one in UIKit would be ambiguous.
    private static let replacements: [(type: String?, name: String, code: String)] = [
        ("CGRect", "intersects", "(_ other: CGRect) -> Bool { CGRectIntersectsRect(self, other) }"),
        ("CGRect", "contains", "(_ other: CGRect) -> Bool { CGRectContainsRect(self, other) }"),
        (
            "NotificationCenter", "removeObserver",
            "(_ observer: Any) { _Translation.remove(observer, from: self, name: nil, object: nil) }"
        ),
        (
            "NotificationCenter", "removeObserver",
            "(_ observer: Any, name: Notification.Name?, object: Any?) "
                + "{ _Translation.remove(observer, from: self, name: name, object: object) }"
        ),
        (nil, "NSStringFromClass", "(_ type: AnyClass) -> String { String(reflecting: type) }"),
        (nil, "NSClassFromString", "(_ name: String) -> AnyClass? { _Translation.class(named: name) }"),
        (
            nil, "NSLocalizedString",
            #"(_ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "", comment: String) "#
                + "-> String { bundle._localizedString(forKey: key, value: value, table: tableName) }"
        ),
    ]

    let module: Module

    var text: String {
        let assets = AssetSymbols(catalogs: module.request.catalogs, index: module.index).declarations
        return (["import UIKit", registration] + replacements + assets).joined(separator: "\n\n") + "\n"
    }

    /// The loader calls what is in `.init_array`, so the runtime knows of every module without being told.
    private var registration: String {
        let statements =
            module.request.resources.map { "module.add(resources: \($0.literal))" }
            + module.files.filter { !$0.registrations.isEmpty }.map { "\($0.describingFunction)(to: module)" }
        return """
            @section(".init_array") @used private nonisolated let initializer: @convention(c) () -> Void = register

            private nonisolated func register() {
                _Translation.register { module in
                    \(statements.joined(separator: "\n        "))
                }
            }
            """
    }

    private var replacements: [String] {
        Self.replacements.compactMap { type, name, code in
            let function = "@usableFromInline nonisolated func \(name)\(code)"
            guard let type else { return module.index.globalNames.contains(name) ? nil : function }
            let own = module.index.type(named: type)?.methods.filter {
                !$0.file.isImported && $0.signature.name == name
            }
            let labels = code.hasPrefix("(_ observer: Any, ") ? ["_", "name", "object"] : ["_"]
            return own?.contains { $0.signature.labels == labels } == true ? nil : "extension \(type) { \(function) }"
        }
    }
}
