import VitrineDrawing

open class UISwitch: UIControl {
    private static let size: CGSize = CGSize(width: 51, height: 31)

    open var isOn: Bool = false
    open var onTintColor: UIColor?
    open var thumbTintColor: UIColor?

    /// A switch has one size, whatever the frame's.
    public override init(frame: CGRect) {
        super.init(frame: CGRect(origin: frame.origin, size: Self.size))
        hugContent(along: .horizontal, .vertical)
    }

    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        hugContent(along: .horizontal, .vertical)
        guard restore(from: coder) else { return nil }
    }

    open func setOn(_ on: Bool, animated: Bool) { isOn = on }

    /// The track is 51 wide, of which constraints count 49.
    open override var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 2) }
    open override var intrinsicContentSize: CGSize { CGSize(width: Self.size.width - 2, height: Self.size.height) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }

    override func respondToTap() -> Event {
        isOn.toggle()
        return [.valueChanged, .primaryActionTriggered]
    }

    package override func displayedContents() -> [Node] {
        fadedIfDisabled([
            pill(CGRect(origin: .zero, size: Self.size), isOn ? onTintColor ?? .systemGreen : .secondarySystemFill),
            knob(CGRect(x: isOn != isRightToLeft ? 22 : 2, y: 2, width: 27, height: 27), thumbTintColor ?? .white),
        ])
    }
}
