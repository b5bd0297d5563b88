import VitrineDrawing

open class UICollectionReusableView: UIView {
    open var reuseIdentifier: String? { reuseSlot?.identifier }

    /// Set once the view has been dequeued.
    var reuseSlot: ReusePool<UICollectionReusableView>.Slot?
    /// A copy of what was last applied, while the view stands for an element.
    package private(set) var layoutAttributes: UICollectionViewLayoutAttributes?

    open func prepareForReuse() {}
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}
    open func willTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}
    open func didTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}

    package override var elementName: Group.Name? {
        (layoutAttributes?.key).map { Group.Name(kind: $0.shortKind, section: $0.indexPath.section, item: $0.item) }
    }

    /// Places the view and calls `apply`, unless nothing has changed.
    func adopt(_ attributes: UICollectionViewLayoutAttributes) {
        guard layoutAttributes?.isEqual(attributes) != true else { return }
        let copy = attributes.copied()
        layoutAttributes = copy
        center = copy.center
        bounds = CGRect(origin: bounds.origin, size: copy.size)
        layer.transform = copy.transform3D
        alpha = copy.alpha
        isHidden = copy.isHidden
        apply(copy)
    }

    func retire() { layoutAttributes = nil }
}
