extension UIButton {
    var naturalSize: CGSize {
        updateConfigurationIfNeeded()
        if let size = configuredSize(within: .infinity) { return size }
        guard let background = currentBackgroundImage?.size else { return unconfiguredSize }
        let content = hasTitle || icon.image != nil ? unconfiguredSize : .zero
        return CGSize(width: max(content.width, background.width), height: max(content.height, background.height))
    }

    /// The size that the configuration asks for, or nil if there is none.
    func configuredSize(within width: CGFloat) -> CGSize? {
        guard let content = configuredLayout(within: width)?.size else { return nil }
        return padded(content)
    }

    private var unconfiguredSize: CGSize {
        if buttonType.symbolName != nil, !hasTitle { return padded(look.symbolButtonSize) }
        let title = label.sizeThatFits(.zero)
        let image = icon.sizeThatFits(.zero)
        let content = CGSize(width: image.width + title.width, height: max(image.height, title.height))
        guard insets == .zero else { return padded(content) }
        guard hasTitle || icon.image == nil else {
            return padded(CGSize(width: content.width, height: max(content.height, look.leastImageHeight)))
        }
        let titleHeight = max(content.height, label.font.lineHeight).rounded(.up) + 2 * look.titlePadding
        let height = icon.image == nil ? titleHeight : content.height
        return CGSize(width: max(look.leastWidth, content.width.rounded(.up)), height: height)
    }

    private func padded(_ size: CGSize) -> CGSize {
        traits.pixels.up(CGSize(width: size.width + insets.horizontal, height: size.height + insets.vertical))
    }

    private var hasTitle: Bool { label.text?.isEmpty == false }
}

extension UILabel {
    /// The baselines of a view that holds one line of this label in its middle.
    var centeredBaselines: (first: Baseline, last: Baseline) {
        let baseline = Baseline(share: 0.5, offset: baselines.first.offset - traits.pixels.up(font.lineHeight) / 2)
        return (baseline, baseline)
    }
}
