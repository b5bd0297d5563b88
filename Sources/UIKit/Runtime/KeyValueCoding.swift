import VitrineFiles

extension NSObjectProtocol {
    /// A key is not split at its dots, which those of defaults and dictionaries often have.
    public func value(forKey key: String) -> Any? {
        reportingFailure { try ObjectRuntime.value(forKey: key, of: self) }
    }

    public func setValue(_ value: Any?, forKey key: String) {
        _ = reportingFailure { try ObjectRuntime.setValue(value, forKey: key, of: self) }
    }

    public func value(forKeyPath keyPath: String) -> Any? {
        reportingFailure { try ObjectRuntime.value(forKeyPath: keyPath, of: self) }
    }

    public func setValue(_ value: Any?, forKeyPath keyPath: String) {
        _ = reportingFailure { try ObjectRuntime.setValue(value, forKeyPath: keyPath, of: self) }
    }

    public func setValuesForKeys(_ keyedValues: [String: Any]) {
        for key in keyedValues.keys.sorted() { setValue(keyedValues[key], forKey: key) }
    }

    public func value(forUndefinedKey key: String) -> Any? {
        reportingFailure { throw ObjectRuntime.undefined(key, in: self) }
    }

    public func setValue(_ value: Any?, forUndefinedKey key: String) { _ = self.value(forUndefinedKey: key) }

    private func reportingFailure(_ body: () throws -> Any?) -> Any? {
        do { return try body() } catch {
            Diagnostic.error("\(error)").report()
            return nil
        }
    }
}

extension ObjectRuntime {
    package static func value(forKeyPath path: String, of object: Any) throws -> Any? {
        try path.split(separator: ".").reduce(object) { (owner: Any?, key) in
            try owner.flatMap { try value(forKey: String(key), of: $0) }
        }
    }

    /// Sets an outlet, or a property that is `@IBInspectable`, `@objc` or one of UIKit's own.
    package static func setValue(_ value: Any?, forKeyPath path: String, of object: Any) throws {
        let keys = path.split(separator: ".")
        guard let key = keys.last.map(String.init),
            let owner = try self.value(forKeyPath: keys.dropLast().joined(separator: "."), of: object)
        else { return }
        try setValue(value, forKey: key, of: owner)
    }

    fileprivate static func value(forKey key: String, of owner: Any) throws -> Any? {
        if let property = property(key, of: owner) { return property.get(owner) }
        if let entries = owner as? [String: Any] { return entries[key] }
        if let defaults = owner as? UserDefaults { return defaults.object(forKey: key) }
        guard declares("valueForUndefinedKey:", owner) else { throw undefined(key, in: owner) }
        return try send("valueForUndefinedKey:", to: owner, with: [key])
    }

    fileprivate static func setValue(_ value: Any?, forKey key: String, of owner: Any) throws {
        guard let set = property(key, of: owner)?.set else {
            if let defaults = owner as? UserDefaults { return defaults.set(value, forKey: key) }
            if let entries = owner as? NSMutableDictionary {
                entries[key] = value
                return
            }
            guard declares("setValue:forUndefinedKey:", owner) else { throw undefined(key, in: owner) }
            try send("setValue:forUndefinedKey:", to: owner, with: [value, key])
            return
        }
        guard set(owner, value) else {
            let given = flattened(value).map { "a \(type(of: $0))" } ?? "nil"
            throw VitrineError("the \(key.quoted) of a \(type(of: owner)) cannot be set to \(given)")
        }
        Observations.review(owner as AnyObject)
    }

    fileprivate static func undefined(_ key: String, in object: Any) -> VitrineError {
        VitrineError("a \(type(of: object)) has no key \(key.quoted): the property is not @objc, or Vitrine lacks it")
    }
}
