import UIKit
import VitrineLayouts

/// A stock layout that also places a scene's decorations, as an app's subclass would.
@MainActor protocol DecoratedLayout: UICollectionViewLayout {
    var decorations: Decorations { get set }
}

final class DecoratedFlowLayout: UICollectionViewFlowLayout, DecoratedLayout {
    var decorations: Decorations = Decorations()

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        (super.layoutAttributesForElements(in: rect) ?? []) + decorations.attributes(in: rect, of: self)
    }
}

final class DecoratedLineLayout: LineLayout, DecoratedLayout {
    var decorations: Decorations = Decorations()

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        (super.layoutAttributesForElements(in: rect) ?? []) + decorations.attributes(in: rect, of: self)
    }
}

final class DecoratedCircleLayout: CircleLayout, DecoratedLayout {
    var decorations: Decorations = Decorations()

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        (super.layoutAttributesForElements(in: rect) ?? []) + decorations.attributes(in: rect, of: self)
    }
}

final class DecoratedWaterfallLayout: WaterfallLayout, DecoratedLayout {
    var decorations: Decorations = Decorations()

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        (super.layoutAttributesForElements(in: rect) ?? []) + decorations.attributes(in: rect, of: self)
    }
}
