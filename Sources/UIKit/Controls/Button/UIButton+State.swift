extension UIButton {
    func showState() {
        if let configuration { showStyles(of: configuration) }
        showSubtitle()
        if let color = titleShadowColors[state] ?? titleShadowColors[.normal] {
            label.shadowColor = label.shadowOffset == .zero ? nil : color
        }
        label.textColor = currentTitleColor
        if let attributed = currentAttributedTitle {
            label.attributedText = attributed
        } else {
            let styled = currentTitle == configuration?.title ? configuration?.attributedTitle : nil
            label.show(styled, or: currentTitle, through: configuration?.titleTextAttributesTransformer)
        }
        showImage()
        showSpinner()
    }

    private func showStyles(of configuration: Configuration) {
        label.font =
            configuration.titleFont ?? .preferredFont(forTextStyle: configuration.textStyle, compatibleWith: traits)
        label.breakLines(by: configuration.titleLineBreakMode, alignment: configuration.textAlignment)
    }

    private func showSubtitle() {
        guard let configuration, let text = configuration.subtitle else {
            subtitle.take()?.removeFromSuperview()
            return
        }
        let label = subtitle ?? UILabel()
        if subtitle == nil { addSubview(label) }
        subtitle = label
        label.font = .preferredFont(forTextStyle: configuration.subtitleStyle, compatibleWith: traits)
        label.textColor = currentTitleColor
        label.show(configuration.attributedSubtitle, or: text, through: configuration.subtitleTextAttributesTransformer)
        label.breakLines(by: configuration.subtitleLineBreakMode, alignment: configuration.textAlignment)
    }

    private func showSpinner() {
        guard let configuration, configuration.showsActivityIndicator else {
            spinner.take()?.removeFromSuperview()
            return
        }
        let shown = spinner ?? UIActivityIndicatorView(style: .medium)
        if spinner == nil { addSubview(shown) }
        spinner = shown
        shown.color = configuration.activityIndicatorColorTransformer?(currentTitleColor) ?? currentTitleColor
        shown.startAnimating()
    }

    private func showImage() {
        let configuration = shownConfiguration
        let currentImage =
            configuration?.showsActivityIndicator == true ? configuration?.image : currentImage ?? configuration?.image
        // A system button tints its image unless told not to.
        let tintsImage = buttonType != .custom && configuration == nil && currentImage?.renderingMode == .automatic
        icon.image = tintsImage ? currentImage?.withRenderingMode(.alwaysTemplate) : currentImage
        if let symbol = configuration?.symbolConfiguration(for: traits).applying(symbolConfiguration)
            ?? symbolConfiguration
        {
            icon.preferredSymbolConfiguration = symbol
        }
        let followsTitle = configuration != nil || (buttonType != .custom && !isEnabled)
        icon.ownTintColor =
            followsTitle ? configuration?.imageColorTransformer?(currentTitleColor) ?? currentTitleColor : nil
        let isFaded = !isEnabled && fadesImage(from: images)
        if isFaded != isImageFaded { icon.alpha = isFaded ? traits.look.controls.disabledOpacity : 1 }
        isImageFaded = isFaded
    }

    /// Whether an image is faded while the button is disabled, for want of one for that state.
    func fadesImage(from images: [State: UIImage]) -> Bool {
        adjustsImageWhenDisabled && buttonType == .custom && configuration == nil && images[state] == nil
    }
}

extension UILabel {
    fileprivate func breakLines(by mode: NSLineBreakMode, alignment: UIButton.Configuration.TitleAlignment) {
        numberOfLines = mode == .byWordWrapping || mode == .byCharWrapping ? 0 : 1
        lineBreakMode = mode
        textAlignment =
            switch alignment {
            case .automatic, .leading: .natural
            case .center: .center
            case .trailing: isRightToLeft ? .left : .right
            }
    }
}
