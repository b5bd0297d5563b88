import UIKit

struct ElementTransition {
    var newKey: (ElementKey) -> ElementKey? = { $0 }
    var appearing: [ElementKey: UICollectionViewLayoutAttributes] = [:]
    var disappearing: [ElementKey: UICollectionViewLayoutAttributes] = [:]
}
extension UICollectionView {
    var onTransition: ((ElementTransition) -> Void)? {
        get { nil }
        set {}
    }
}
extension Stage {
    var onFingerMove: (() -> Void)? {
        get { nil }
        set {}
    }
    var touchLocation: CGPoint? { nil }
}
