import VitrineDrawing

open class UIButton: UIControl {
    public enum ButtonType: Int, Sendable {
        case custom, system, detailDisclosure, infoLight, infoDark, contactAdd
        case close = 7

        public static var roundedRect: ButtonType { .system }

        /// The symbol that a button of this type starts with.
        var symbolName: String? {
            switch self {
            case .custom, .system: nil
            case .detailDisclosure, .infoLight, .infoDark: "info.circle"
            case .contactAdd: "plus.circle"
            case .close: "xmark.circle.fill"
            }
        }
    }

    public typealias ConfigurationUpdateHandler = (_ button: UIButton) -> Void

    public private(set) var buttonType: ButtonType = .custom
    open var configuration: Configuration? { didSet { stateDidChange() } }
    open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }
    open var automaticallyUpdatesConfiguration: Bool = true
    open var adjustsImageWhenDisabled: Bool = true { didSet { stateDidChange() } }
    open var contentEdgeInsets: UIEdgeInsets = .zero { didSet { stateDidChange() } }
    open var titleEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    open var imageEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }

    let label: UILabel = UILabel()
    private var isLabelRaised: Bool = false
    let icon: UIImageView = UIImageView()
    var subtitle: UILabel?
    var spinner: UIActivityIndicatorView?
    private(set) var symbolConfiguration: UIImage.SymbolConfiguration?
    var isImageFaded: Bool = false
    var configuredBackground: ConfiguredBackground?
    /// The state for which the configuration was last updated, or nil if an update is due.
    private var updatedState: State?
    private var titles: [State: String] = [:] { didSet { stateDidChange() } }
    private var attributedTitles: [State: NSAttributedString] = [:] { didSet { stateDidChange() } }
    private var titleColors: [State: UIColor] = [:] { didSet { stateDidChange() } }
    private(set) var titleShadowColors: [State: UIColor] = [:] { didSet { stateDidChange() } }
    private(set) var images: [State: UIImage] = [:] { didSet { stateDidChange() } }
    private var backgroundImages: [State: UIImage] = [:] { didSet { stateDidChange() } }

    // A menu is never opened, but a pop-up button shows what is selected in it.
    open var menu: UIMenu? { didSet { stateDidChange() } }
    open var showsMenuAsPrimaryAction: Bool = false { didSet { stateDidChange() } }
    open var changesSelectionAsPrimaryAction: Bool = false { didSet { stateDidChange() } }

    // These properties only keep their values, since a picture shows neither a pointer nor a button being pressed.
    open var adjustsImageWhenHighlighted: Bool = true
    open var showsTouchWhenHighlighted: Bool = false
    open var isPointerInteractionEnabled: Bool = false
    open var role: Role = .normal

    public convenience init(type buttonType: ButtonType) {
        self.init(frame: .zero)
        become(buttonType)
    }

    func become(_ buttonType: ButtonType) {
        self.buttonType = buttonType
        if buttonType != .custom { label.font = .systemFont(ofSize: look.systemFontSize) }
        guard let name = buttonType.symbolName else { return }
        setImage(UIImage(systemName: name, withConfiguration: UIImage.SymbolConfiguration(scale: .large)), for: .normal)
        sizeToFit()
    }

    public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
        self.init(type: buttonType)
        guard let primaryAction else { return }
        if !primaryAction.title.isEmpty { setTitle(primaryAction.title, for: .normal) }
        if let image = primaryAction.image { setImage(image, for: .normal) }
        addAction(primaryAction, for: .primaryActionTriggered)
    }

    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(primaryAction: primaryAction)
        self.configuration = configuration
        stateDidChange()
    }

    override func setUpDefaults() {
        super.setUpDefaults()
        label.font = .systemFont(ofSize: UIFont.buttonFontSize)
        label.lineBreakMode = .byTruncatingMiddle
        label.shadowOffset = .zero
        addSubview(icon)
        addSubview(label)
    }

    /// iOS adds the label when it is first needed, which puts it above what a subclass has added by then.
    private func raiseLabelOnce() {
        if !exchange(&isLabelRaised, with: true), label.parent === self { insert(label, at: .front) }
    }

    open var titleLabel: UILabel? {
        raiseLabelOnce()
        return label
    }

    open var subtitleLabel: UILabel? { subtitle }
    open var imageView: UIImageView? { icon }
    open var currentTitle: String? { popUpTitle ?? title(for: state) ?? configuration?.title }
    open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
    open var currentImage: UIImage? { image(for: state) ?? configuration?.image }
    open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

    open var currentTitleColor: UIColor {
        if !isEnabled, buttonType != .custom || configuration != nil { return titleColors[state] ?? .tertiaryLabel }
        return titleColor(for: state) ?? configuration?.foreground(tint: tintColor)
            ?? (buttonType == .custom ? .white : tintColor)
    }

    open func setTitle(_ title: String?, for state: State) { titles[state] = title }
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) { attributedTitles[state] = title }
    open func setTitleColor(_ color: UIColor?, for state: State) { titleColors[state] = color }
    open func setTitleShadowColor(_ color: UIColor?, for state: State) { titleShadowColors[state] = color }
    open func setImage(_ image: UIImage?, for state: State) { images[state] = image }
    open func setBackgroundImage(_ image: UIImage?, for state: State) { backgroundImages[state] = image }
    /// The configuration applies in every state, whichever is given.
    open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
        symbolConfiguration = configuration
        stateDidChange()
    }

    open func title(for state: State) -> String? { titles[state] ?? titles[.normal] }
    open func attributedTitle(for state: State) -> NSAttributedString? {
        attributedTitles[state] ?? attributedTitles[.normal]
    }
    open func titleColor(for state: State) -> UIColor? { titleColors[state] ?? titleColors[.normal] }
    open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }
    open func backgroundImage(for state: State) -> UIImage? { backgroundImages[state] ?? backgroundImages[.normal] }

    open func updateConfiguration() {}

    open func setNeedsUpdateConfiguration() {
        updatedState = nil
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    // MARK: Measuring

    var look: ButtonLook { traits.look.figures() }

    open override var intrinsicContentSize: CGSize { naturalSize }

    /// It does not ask for `intrinsicContentSize`, which a subclass may answer by calling this.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { naturalSize }

    override var baselines: (first: Baseline, last: Baseline) { label.centeredBaselines }
    override var wrapsText: Bool { configuration != nil }

    /// Measures through `intrinsicContentSize`, because a subclass may add padding to that.
    override func intrinsicSize(wrappedTo width: CGFloat) -> CGSize {
        var size = intrinsicContentSize
        guard width > 0, width < size.width, let natural = configuredSize(within: .infinity),
            let wrapped = configuredSize(within: width - (size.width - natural.width))
        else { return size }
        size.height += wrapped.height - natural.height
        return size
    }

    // MARK: Layout

    open func contentRect(forBounds bounds: CGRect) -> CGRect { bounds.reduced(by: insets) }

    open func imageRect(forContentRect contentRect: CGRect) -> CGRect {
        onPixels(contentLayout(in: contentRect).imageFrame)
    }

    open func titleRect(forContentRect contentRect: CGRect) -> CGRect {
        onPixels(contentLayout(in: contentRect).titleFrame)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        raiseLabelOnce()
        updateConfigurationIfNeeded()
        stateDidChange()
        placeConfiguredBackground()
        placeContent()
    }

    // MARK: Showing the state

    open override func tintColorDidChange() { stateDidChange() }

    package override func displayedContents() -> [Node] {
        guard let image = currentBackgroundImage else { return super.displayedContents() }
        let nodes = traits.asCurrent { [image.node(in: bounds)] }
        return (fadesImage(from: backgroundImages) ? fadedIfDisabled(nodes) : nodes) + super.displayedContents()
    }

    override func respondToTap() -> Event {
        if changesSelectionAsPrimaryAction, !showsMenuAsPrimaryAction { isSelected.toggle() }
        return .primaryActionTriggered
    }

    override func traitsDidChange(from previous: UITraitCollection) {
        super.traitsDidChange(from: previous)
        setNeedsUpdateConfiguration()
        stateDidChange()
    }

    override func stateDidChange() {
        let before = (label.text, label.font, subtitle?.text, icon.sizeThatFits(.zero))
        showState()
        // Layout calls this method too, and would never settle if it always invalidated the size.
        if !layoutState.isUnderWay || before != (label.text, label.font, subtitle?.text, icon.sizeThatFits(.zero)) {
            invalidateIntrinsicContentSize()
        }
        contentDidChange()
    }

    func updateConfigurationIfNeeded() {
        guard updatedState == nil || automaticallyUpdatesConfiguration && updatedState != state else { return }
        updatedState = state
        updateConfiguration()
        configurationUpdateHandler?(self)
    }
}
