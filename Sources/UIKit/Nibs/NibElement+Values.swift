import VitrineNib

extension NibElement {
    /// Most of UIKit's enumerations are written as Swift spells their cases.
    func choice<Choice: RawRepresentable<Int>>(_ attribute: String, or others: [String: Choice] = [:]) -> Choice? {
        guard let word = self[attribute] else { return nil }
        return others[word] ?? (0...20).lazy.compactMap { Choice(rawValue: $0) }.first { "\($0)" == word }
    }

    var lineBreakMode: NSLineBreakMode? {
        choice(
            "lineBreakMode",
            or: [
                "wordWrap": .byWordWrapping, "wordWrapping": .byWordWrapping, "characterWrap": .byCharWrapping,
                "charWrapping": .byCharWrapping,
                "clip": .byClipping, "clipping": .byClipping, "headTruncation": .byTruncatingHead,
                "truncatingHead": .byTruncatingHead,
                "middleTruncation": .byTruncatingMiddle, "truncatingMiddle": .byTruncatingMiddle,
                "tailTruncation": .byTruncatingTail,
                "truncatingTail": .byTruncatingTail,
            ])
    }

    /// The sides have three sets of names.
    func insets(_ key: String) -> UIEdgeInsets? {
        guard let child = child(key), child.tag != "nil" else { return nil }
        func side(_ names: String...) -> CGFloat { names.lazy.compactMap(child.number).first ?? 0 }
        return UIEdgeInsets(
            top: side("top", "minY"), left: side("left", "leading", "minX"), bottom: side("bottom", "maxY"),
            right: side("right", "trailing", "maxX"))
    }
}
