public final class UIListContentView: UIView, UIContentView {
    private var list: UIListContentConfiguration
    private let title: UILabel = UILabel()
    private let detail: UILabel = UILabel()
    private let icon: UIImageView = UIImageView()

    public init(configuration: UIListContentConfiguration) {
        list = configuration
        super.init(frame: .zero)
        for view in [icon, title, detail] { addSubview(view) }
        show()
    }

    public required init?(coder: NSCoder) { return nil }

    public var configuration: any UIContentConfiguration {
        get { list }
        set {
            guard let new = newValue as? UIListContentConfiguration else {
                return report(.error("a UIListContentView cannot show a \(type(of: newValue))"))
            }
            list = new
            show()
        }
    }

    public override var intrinsicContentSize: CGSize {
        CGSize(width: Self.noIntrinsicMetric, height: sizeThatFits(bounds.size).height)
    }

    public override func sizeThatFits(_ size: CGSize) -> CGSize {
        let width = size.width > 0 ? size.width : .greatestFiniteMagnitude
        let least = list.leastHeight ?? traits.standardRowHeight
        return CGSize(
            width: size.width, height: max(least, traits.pixels.up(text(inWidth: width).height(inWidth: width))))
    }

    public override func layoutSubviews() {
        super.layoutSubviews()
        text(inWidth: bounds.width).place(in: self)
    }

    /// The distance from the leading edge to the text.
    var textStart: CGFloat { text(inWidth: bounds.width).start }

    override var wrapsText: Bool { true }

    override func intrinsicSize(wrappedTo width: CGFloat) -> CGSize {
        CGSize(width: Self.noIntrinsicMetric, height: sizeThatFits(CGSize(width: width, height: 0)).height)
    }

    override func traitsDidChange(from previous: UITraitCollection) {
        show()
        super.traitsDidChange(from: previous)
    }

    private func text(inWidth width: CGFloat) -> RowText {
        var margins = list.margins(for: traits)
        let inherited = (followsItsFrame ? self : superview)?.directionalLayoutMargins ?? .zero
        if list.axesPreservingSuperviewLayoutMargins.contains(.horizontal), followsItsFrame || frame.minX == 0 {
            margins.leading = max(margins.leading, inherited.leading)
            margins.trailing = max(margins.trailing, followsItsFrame ? inherited.trailing : 0)
        }
        var text = RowText(title: title, detail: detail, icon: icon, margins: margins, look: traits.look.rows)
        text.iconGap = list.imageToTextPadding
        let limit = list.imageProperties.maximumSize
        let reserved = list.imageProperties.reservedLayoutSize
        var shrink: CGFloat = 1
        for (most, length) in [(limit.width, text.iconSize.width), (limit.height, text.iconSize.height)] {
            if most > 0, length > 0 { shrink = min(shrink, most / length) }
        }
        text.iconSize = text.iconSize.applying(CGAffineTransform(scaleX: shrink, y: shrink))
        let symbolSlot = traits.pixels.nearest(text.look.symbolSlot.at(traits))
        let isStandard = reserved.width < 0 || (reserved.width == 0 && icon.image?.isSymbolImage == true)
        text.iconSlot = CGSize(
            width: isStandard ? symbolSlot : reserved.width > 0 ? reserved.width : text.iconSize.width,
            height: reserved.height > 0 ? reserved.height : text.iconSize.height)
        text.textGap = list.textToSecondaryTextHorizontalPadding
        if list.prefersSideBySideTextAndSecondaryText, text.fitsSideBySide(inWidth: width) {
            text.arrangement = .sideBySide
        } else {
            text.textGap = list.textToSecondaryTextVerticalPadding
        }
        return text
    }

    private func show() {
        title.show(list.text, list.attributedText, with: list.textProperties)
        detail.show(list.secondaryText, list.secondaryAttributedText, with: list.secondaryTextProperties)
        let look = list.imageProperties
        icon.image = list.image
        let body = UIFont.preferredFont(forTextStyle: .body, compatibleWith: traits)
        icon.preferredSymbolConfiguration =
            UIImage.SymbolConfiguration(pointSize: body.pointSize).applying(look.preferredSymbolConfiguration)
        icon.ownTintColor = look.tintColorTransformer == nil ? look.tintColor : look.resolvedTintColor(for: tintColor)
        icon.layer.cornerRadius = look.cornerRadius
        icon.layer.cornerCurve = .continuous
        icon.clipsToBounds = look.cornerRadius > 0
        alpha = list.alpha
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }
}

extension UILabel {
    func show(_ plain: String?, _ styled: NSAttributedString?, with look: UIListContentConfiguration.TextProperties) {
        font = look.adjustsFontForContentSizeCategory ? look.font.scaled(for: traits) : look.font
        textColor = look.resolvedColor()
        numberOfLines = look.numberOfLines
        lineBreakMode = look.lineBreakMode
        textAlignment = look.alignment == .center ? .center : look.alignment == .justified ? .justified : .natural
        adjustsFontSizeToFitWidth = look.adjustsFontSizeToFitWidth
        minimumScaleFactor = look.minimumScaleFactor
        adjustsFontForContentSizeCategory = look.adjustsFontForContentSizeCategory
        guard styled == nil else {
            attributedText = styled
            return
        }
        text =
            switch look.transform {
            case .none: plain
            case .uppercase: plain?.uppercased()
            case .lowercase: plain?.lowercased()
            case .capitalized: plain?.capitalized
            }
    }
}
