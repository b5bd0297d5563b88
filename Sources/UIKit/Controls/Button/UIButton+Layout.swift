extension UIButton {
    var insets: UIEdgeInsets {
        configuration?.contentInsets.resolved(isRightToLeft: isRightToLeft) ?? contentEdgeInsets
    }

    func placeContent() {
        guard let layout = configuredLayout(within: bounds.width) else {
            let content = contentRect(forBounds: bounds)
            icon.untransformedFrame = imageRect(forContentRect: content)
            label.untransformedFrame = titleRect(forContentRect: content)
            return
        }
        let frames = layout.frames(in: area(within: bounds, insets), alignment: ButtonAlignment(of: self))
        icon.untransformedFrame = onPixels(frames.image)
        spinner?.frame = icon.frame
        // A title that has wrapped to more lines than the button has room for is cut short.
        let excess = max(0, frames.title.height - max(bounds.height, traits.pixels.up(label.font.lineHeight)))
        label.untransformedFrame = onPixels(frames.title.insetBy(dx: 0, dy: excess / 2))
        subtitle?.untransformedFrame = onPixels(frames.subtitle)
    }

    func placeConfiguredBackground() {
        guard let configuration else {
            configuredBackground.take()?.removeFromSuperview()
            return
        }
        let background = configuredBackground ?? ConfiguredBackground()
        if configuredBackground == nil { insertSubview(background, at: 0) }
        configuredBackground = background
        background.isUserInteractionEnabled = false
        background.show(configuration.resolvedBackground(in: self), in: bounds)
    }

    func configuredLayout(within width: CGFloat) -> ConfiguredButtonLayout? {
        shownConfiguration.map {
            ConfiguredButtonLayout($0, icon: icon, title: label, subtitle: subtitle, width: width - insets.horizontal)
        }
    }

    func contentLayout(in content: CGRect) -> ButtonContentLayout {
        ButtonContentLayout(
            alignment: ButtonAlignment(of: self), naturalImageSize: icon.sizeThatFits(.zero),
            imageArea: area(within: content, imageEdgeInsets), titleArea: area(within: content, titleEdgeInsets),
            measureTitle: { [label] in label.sizeThatFits(CGSize(width: $0, height: 0)) })
    }

    /// The part of a rectangle within some insets, measured from the leading edge.
    private func area(within rect: CGRect, _ insets: UIEdgeInsets) -> CGRect {
        var area = rect.reduced(by: insets)
        if isRightToLeft { area.origin.x = bounds.width - area.origin.x - area.size.width }
        return area
    }

    /// Converts a frame that is measured from the leading edge, and moves it onto whole pixels.
    func onPixels(_ frame: CGRect) -> CGRect {
        CGRect(origin: traits.pixels.nearest(directed(frame).origin), size: frame.size)
    }
}

extension CGRect {
    /// Like `inset(by:)`, but a size that is negative stays so, and the origin with it.
    func reduced(by insets: UIEdgeInsets) -> CGRect {
        CGRect(
            x: origin.x + insets.left, y: origin.y + insets.top, width: size.width - insets.horizontal,
            height: size.height - insets.vertical)
    }
}
