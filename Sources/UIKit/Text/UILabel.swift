import VitrineDrawing
import VitrineText

open class UILabel: UIView {
    open var text: String? { didSet { invalidateIntrinsicContentSize() } }
    open var numberOfLines: Int = 1 { didSet { invalidateIntrinsicContentSize() } }
    open var lineBreakMode: NSLineBreakMode = .byTruncatingTail { didSet { invalidateIntrinsicContentSize() } }
    open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { invalidateIntrinsicContentSize() } }
    open var textAlignment: NSTextAlignment = .natural
    open var highlightedTextColor: UIColor?
    open var isHighlighted: Bool = false
    open var isEnabled: Bool = true
    open var adjustsFontForContentSizeCategory: Bool = false

    open var font: UIFont! = .systemFont(ofSize: UIFont.labelFontSize) {
        didSet {
            if font == nil { font = .systemFont(ofSize: UIFont.labelFontSize) }
            invalidateIntrinsicContentSize()
        }
    }

    open var textColor: UIColor! = .label {
        didSet { if textColor == nil { textColor = .label } }
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open override var intrinsicContentSize: CGSize {
        sizeThatFits(CGSize(width: preferredMaxLayoutWidth, height: 0))
    }

    /// The height that is offered never cuts the text short, nor the width a single line.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let width = numberOfLines != 1 && size.width > 0 ? size.width : .greatestFiniteMagnitude
        let room = CGRect(x: 0, y: 0, width: width, height: .greatestFiniteMagnitude)
        return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
    }

    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
        guard let layout = layout(in: bounds.size, lineLimit: numberOfLines) else {
            return CGRect(origin: bounds.origin, size: .zero)
        }
        let size = traitCollection.pixels.up(layout.size)
        let share = bounds.width < 1e9 ? layout.lines[0].leftShare : 0
        return CGRect(origin: bounds.origin.offsetBy(dx: max(0, bounds.width - size.width) * share, dy: 0), size: size)
    }

    open override func draw(_ rect: CGRect) { drawText(in: bounds) }

    open func drawText(in rect: CGRect) {
        guard let layout = layout(in: rect.size, lineLimit: numberOfLines) else { return }
        let pixels = traitCollection.pixels
        let top = pixels.edge((rect.height - pixels.up(layout.size.height)) / 2)
        for node in layout.nodes(in: rect.offsetBy(dx: 0, dy: top), pixels: pixels) {
            UIGraphicsGetCurrentContext()?.record(node)
        }
    }

    /// Accents and italic overhangs may stick out of a label, but lines that do not fit it may not.
    override var drawingBounds: CGRect {
        let overhang = font.pointSize / 4
        return bounds.insetBy(
            dx: lineBreakMode == .byClipping ? 0 : -overhang, dy: font.lineHeight > bounds.height + 1 ? 0 : -overhang)
    }

    override func traitsDidChange(from previous: UITraitCollection) {
        if adjustsFontForContentSizeCategory { font = font.scaled(for: traitCollection) }
        super.traitsDidChange(from: previous)
    }

    private func layout(in box: CGSize, lineLimit: Int) -> TextLayout? {
        guard let text, !text.isEmpty else { return nil }
        let color: UIColor = !isEnabled ? .tertiaryLabel : isHighlighted ? highlightedTextColor ?? textColor : textColor
        let span = StyledText.Span(
            text, style: TextStyle(font: font.font, color: color.cgColor(for: traitCollection).rgba),
            paragraph: ParagraphStyle(alignment: textAlignment.alignment, overflow: lineBreakMode.overflow))
        return layOut(StyledText(spans: [span], isRightToLeft: isRightToLeft), in: box, lineLimit: lineLimit)
    }
}
