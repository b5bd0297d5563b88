import Testing
import UIKit

private final class Chip: UIView {
    override init(frame: CGRect) {
        super.init(frame: frame)
        tag = 1
    }

    required init?(coder: NSCoder) { fatalError() }
}

private class Home: UIViewController {
    init() {
        super.init(nibName: nil, bundle: nil)
        title = "Home"
    }

    required init?(coder: NSCoder) { fatalError() }
}

private final class GuestHome: Home {}
private final class TiltedAttributes: UICollectionViewLayoutAttributes {}

private final class StubbornContext: UICollectionViewLayoutInvalidationContext {
    override var invalidateEverything: Bool { true }
}

private final class PretendedUpdate: UICollectionViewUpdateItem {
    override var updateAction: UICollectionViewUpdateItem.Action { .move }
}

extension NSLayoutAnchor {
    @objc fileprivate func loosely(equalTo anchor: NSLayoutAnchor<AnchorType>) -> NSLayoutConstraint {
        let result = constraint(equalTo: anchor)
        result.priority = .defaultLow
        return result
    }
}

@MainActor struct InstantiationTests {
    private func make<View: UIView>(_ type: View.Type) -> [View] { [View(frame: .zero), View()] }

    @Test func aClassThatIsKnownOnlyAtRunTimeNeedsNoRequiredInitializer() {
        #expect(make(Chip.self).map(\.tag) == [1, 1])
        let controllers: [UIViewController.Type] = [UIViewController.self, Home.self, GuestHome.self]
        #expect(controllers.map { $0.init().title } == [nil, "Home", "Home"])
        let attributesClass: UICollectionViewLayoutAttributes.Type = TiltedAttributes.self
        let attributes = attributesClass.init(forCellWith: [2, 3])
        #expect(attributes is TiltedAttributes && attributes.indexPath == [2, 3])
    }

    @Test func uiKitsClassesCanBeExtendedAndOverriddenAsOnIOS() {
        let view = UIView()
        #expect(view.widthAnchor.loosely(equalTo: view.heightAnchor).priority == .defaultLow)
        #expect((StubbornContext() as UICollectionViewLayoutInvalidationContext).invalidateEverything)
        #expect((PretendedUpdate() as UICollectionViewUpdateItem).updateAction == .move)
    }
}
