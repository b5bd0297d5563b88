/// Back to front: the cell's own background, `backgroundView`, `selectedBackgroundView` and `contentView`.
open class UICollectionViewCell: UICollectionReusableView {
    open var contentView: UIView { ownContentView }
    open var isSelected: Bool = false { didSet { if isSelected != oldValue { stateDidChange() } } }
    open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { stateDidChange() } } }
    open var backgroundView: UIView? { didSet { backgroundsDidChange(replacing: oldValue) } }
    open var selectedBackgroundView: UIView? { didSet { backgroundsDidChange(replacing: oldValue) } }

    private let ownContentView: UIView = UIView()

    public override init(frame: CGRect) {
        super.init(frame: frame)
        ownContentView.frame = bounds
        ownContentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        addSubview(ownContentView)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open override func layoutSubviews() {
        for case let view? in [backgroundView, selectedBackgroundView, ownContentView] where view.followsItsFrame {
            view.untransformedFrame = bounds
        }
        super.layoutSubviews()
    }

    private func backgroundsDidChange(replacing old: UIView?) {
        if old !== backgroundView, old !== selectedBackgroundView, old?.superview === self {
            old?.removeFromSuperview()
        }
        for case let view? in [selectedBackgroundView, backgroundView] {
            view.untransformedFrame = bounds
            view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            insertSubview(view, at: 0)
        }
        selectedBackgroundView?.isHidden = !isSelected && !isHighlighted
    }

    private func stateDidChange() {
        let isLit = isSelected || isHighlighted
        selectedBackgroundView?.isHidden = !isLit
        ownContentView.forEachInTree { view in
            (view as? UILabel)?.isHighlighted = isLit
            (view as? UIImageView)?.isHighlighted = isLit
        }
        setNeedsLayout()
    }
}
