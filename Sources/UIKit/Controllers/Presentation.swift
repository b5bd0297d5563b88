public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover
}

public enum UIModalTransitionStyle: Int, Sendable {
    case coverVertical, flipHorizontal, crossDissolve, partialCurl
}

public enum UIStatusBarStyle: Int, Sendable {
    case `default`, lightContent
    case darkContent = 3
}

/// A controller that is shown over another. It takes no time.
@MainActor struct Presentation {
    let controller: UIViewController

    /// Returns false, with a warning, where UIKit would refuse too.
    static func begin(_ controller: UIViewController, from origin: UIViewController) -> Bool {
        let presenter = origin.outermost
        guard let window = presenter.viewIfLoaded?.window, presenter.presentation == nil, controller !== presenter,
            controller.presentingViewController == nil, controller.parent == nil
        else {
            origin.view.report(
                .warning(
                    "a \(origin.typeName) cannot present a \(controller.typeName): it is not on screen, or is presenting already"
                ))
            return false
        }
        (presenter.presentation, controller.presentingViewController) = (
            Presentation(controller: controller), presenter
        )
        if controller is UIAlertController {
            window.report(.warning("a UIAlertController is not drawn"))
            return true
        }
        if [.automatic, .pageSheet, .formSheet, .popover].contains(controller.modalPresentationStyle) {
            window.report(
                .warning("a \(controller.typeName) that is presented as a sheet or a popover is drawn full screen"))
        }
        controller.loadViewIfNeeded()
        controller.transition(toVisible: true) {
            (controller.view.untransformedFrame, controller.view.autoresizingMask) = (
                window.bounds, [.flexibleWidth, .flexibleHeight]
            )
            window.addSubview(controller.view)
        }
        return true
    }

    /// Takes away what the controller presents, or else the controller itself.
    static func end(from origin: UIViewController) {
        let outermost = origin.outermost
        guard let presenter = outermost.presentation == nil ? outermost.presentingViewController : outermost,
            let controller = presenter.presentation.take()?.controller
        else { return }
        if controller.presentation != nil { end(from: controller) }
        controller.transition(toVisible: false) { controller.viewIfLoaded?.removeFromSuperview() }
        controller.presentingViewController = nil
    }
}

extension UIViewController {
    var outermost: UIViewController { parent?.outermost ?? self }
}
