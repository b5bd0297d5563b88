open class UIWindow: UIView {
    package var stageHost: StageHost? { didSet { screenDidChange() } }

    open var screen: UIScreen { .main }

    open var rootViewController: UIViewController? {
        didSet {
            guard rootViewController !== oldValue else { return }
            oldValue?.transition(toVisible: false) { oldValue?.viewIfLoaded?.removeFromSuperview() }
            guard let controller = rootViewController, let view = controller.view else { return }
            controller.transition(toVisible: true) {
                view.untransformedFrame = bounds
                view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
                addSubview(view)
            }
        }
    }

    open func makeKeyAndVisible() { isHidden = false }

    var screenSafeAreaInsets: UIEdgeInsets { (stageHost?.screen ?? .current).safeAreaInsets }

    package func screenDidChange() {
        guard let screen = stageHost?.screen else { return }
        refreshTraits()
        frame = CGRect(origin: .zero, size: screen.size)
    }
}
