@MainActor @preconcurrency public protocol UIViewControllerTransitionCoordinatorContext: AnyObject {
    var isAnimated: Bool { get }
    var isCancelled: Bool { get }
    var transitionDuration: TimeInterval { get }
}

@MainActor @preconcurrency
public protocol UIViewControllerTransitionCoordinator: UIViewControllerTransitionCoordinatorContext {
    @discardableResult func animate(
        alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool
}

extension UIViewControllerTransitionCoordinator {
    @discardableResult public func animate(
        alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
    ) -> Bool {
        animate(alongsideTransition: animation, completion: nil)
    }
}

/// A transition that takes no time.
private final class InstantTransition: UIViewControllerTransitionCoordinator {
    typealias Block = (any UIViewControllerTransitionCoordinatorContext) -> Void

    let isAnimated: Bool = false
    let isCancelled: Bool = false
    let transitionDuration: TimeInterval = 0
    var animations: [Block] = []
    var completions: [Block] = []

    func animate(alongsideTransition animation: Block?, completion: Block?) -> Bool {
        if let animation { animations.append(animation) }
        if let completion { completions.append(completion) }
        return true
    }
}

extension UIViewController {
    /// Makes the appearance callbacks round `change`, which adds or removes the view.
    func transition(toVisible visible: Bool, _ change: () -> Void) {
        let affected = family.filter { $0.isVisible != visible }
        for member in affected {
            member.isVisible = visible
            if visible { member.viewWillAppear(false) } else { member.viewWillDisappear(false) }
        }
        change()
        if visible {
            for member in affected { member.viewIsAppearing(false) }
            viewIfLoaded?.window?.layoutIfNeeded()
        }
        for member in affected {
            if visible { member.viewDidAppear(false) } else { member.viewDidDisappear(false) }
        }
    }

    /// The controller, and those below it whose views are in its own.
    private var family: [UIViewController] {
        guard let view = viewIfLoaded else { return [] }
        guard shouldAutomaticallyForwardAppearanceMethods else { return [self] }
        return [self] + children.filter { $0.viewIfLoaded?.isDescendant(of: view) == true }.flatMap(\.family)
    }
}

extension UIWindow {
    /// Moves to another screen, as when the device is turned.
    package func transition(to screen: Screen) {
        let transition = InstantTransition()
        rootViewController?.viewWillTransition(to: screen.size, with: transition)
        stageHost?.screen = screen
        screenDidChange()
        for animation in transition.animations { animation(transition) }
        layoutIfNeeded()
        for completion in transition.completions { completion(transition) }
    }
}
