@MainActor @preconcurrency open class UINib: NSObject {
    public struct OptionsKey: RawRepresentable, Hashable, Sendable {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let externalObjects: OptionsKey = OptionsKey(rawValue: "UINibExternalObjects")
    }

    let name: String

    public init(nibName name: String, bundle bundleOrNil: Bundle?) { self.name = name }

    @discardableResult open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil)
        -> [Any]
    {
        UIView?.none.report(.error("cannot load the nib \(name): nibs are not read"))
        return []
    }

    func source<View: UIView>() -> ReusePool<View>.Source {
        .init(nib: self) { [self] _ in instantiate(withOwner: nil).first as? View }
    }
}

extension Bundle {
    @MainActor @preconcurrency @discardableResult
    public func loadNibNamed(_ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil) -> [Any]? {
        UINib(nibName: name, bundle: self).instantiate(withOwner: owner, options: options)
    }
}
