import UIKit

final class SceneCell: MeasuredCell {
    private lazy var own: StyledView = StyledView(unowned: self)
    private lazy var content: StyledView = StyledView(contentView)
    private lazy var background: StyledView = StyledView(UIView())
    private lazy var selectedBackground: StyledView = StyledView(UIView())

    override var isHighlighted: Bool { didSet { showHighlight() } }

    func show(_ style: CellStyle) {
        self.style = style
        own.show(style.cell, isMeasured: measuring != nil)
        own.combine(with: layoutAttributes)
        content.show(style.contentView, isMeasured: measuring != nil)
        if let back = style.backgroundView { background.show(back, isMeasured: false) }
        if let back = style.selectedBackgroundView { selectedBackground.show(back, isMeasured: false) }
        backgroundView = style.backgroundView == nil ? nil : background.view
        selectedBackgroundView = style.selectedBackgroundView?.isHidden == false ? selectedBackground.view : nil
        showHighlight()
        setNeedsLayout()
    }

    override func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) { own.combine(with: layoutAttributes) }

    override func layoutSubviews() {
        super.layoutSubviews()
        own.placeSubviews()
        content.place(in: bounds)
        if backgroundView != nil { background.place(in: bounds) }
        if selectedBackgroundView != nil { selectedBackground.place(in: bounds) }
    }

    private func showHighlight() {
        contentView.backgroundColor =
            (isHighlighted ? style?.highlightedBackgroundColor : nil) ?? style?.contentView.backgroundColor
    }
}
