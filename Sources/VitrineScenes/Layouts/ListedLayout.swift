import UIKit

final class ListedLayout: UICollectionViewLayout, OverflowingLayout {
    private let elements: ListedElements

    init(_ elements: ListedElements) {
        self.elements = elements
        super.init()
        for key in elements.attributes.keys where key.category == .decorationView {
            register(SceneDecorationView.self, forDecorationViewOfKind: key.kind ?? "")
        }
    }

    required init?(coder: NSCoder) { return nil }

    /// A box round everything.
    private var extent: CGRect {
        elements.attributes.values.map(\.frame).filter(\.isFinite).reduce(.zero) { $0.union($1) }
    }

    override var collectionViewContentSize: CGSize {
        elements.contentSize ?? CGSize(width: extent.maxX, height: extent.maxY)
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        elements.attributes.values.filter { $0.frame.overlaps(rect) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        elements.attributes[ElementKey(cellAt: indexPath)]
    }
}
