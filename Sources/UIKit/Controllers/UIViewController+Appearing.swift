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
