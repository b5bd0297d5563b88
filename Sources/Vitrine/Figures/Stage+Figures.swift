import UIKit
import VitrineDrawing

extension Stage {
    /// A picture that explains the layout.
    ///
    /// - Throws: As `picture()` does, and if the figure names an element that is not in the picture.
    public func picture(_ figure: Figure) throws -> Picture { try picture(figure, isOneOfMany: false) }

    /// In the panels of a sheet and the frames of an animation, what a figure names may come and go.
    package func picture(_ figure: Figure, isOneOfMany: Bool) throws -> Picture {
        let picture = try picture(figure.shownExtent)
        guard !figure.isPlain else { return picture }
        return try picture.showing(plate(of: picture, as: figure, isOneOfMany: isOneOfMany))
    }

    /// The plate has the coordinates of the picture.
    func plate(of picture: Picture, as figure: Figure, canvas: CGRect? = nil, isOneOfMany: Bool) throws -> Plate {
        try host.asCurrent {
            let canvas = try canvas ?? picture.canvas(for: figure)
            let survey = Survey(
                of: picture, canvas: canvas, only: figure.only, on: self,
                isFullContent: figure.shownExtent == .fullContent)
            if !isOneOfMany,
                let lost = (figure.only + figure.callouts.map(\.target)).first(where: { survey.place(of: $0) == nil })
            {
                throw lost.absence
            }
            let ink = Ink(isDark: device.appearance == .dark)
            var plate =
                switch figure.explosion {
                case nil: try flatPlate(of: picture, as: figure, canvas: canvas, survey: survey, ink: ink)
                case .layout: try ExplodedView(layoutOf: picture, as: figure, survey: survey, ink: ink).plate()
                case .cell(let indexPath): try ExplodedView(cellAt: indexPath, on: self, as: figure, ink: ink).plate()
                }
            (plate.hasMargin, plate.isTransparent, plate.caption) = (
                figure.hasMargin, figure.isTransparent, figure.caption
            )
            if figure.annotations.contains(.groups), !plate.topics.contains(.group), figure.explosion == nil {
                plate.warnings.append("there are no groups to outline: only a compositional layout has them")
            }
            if figure.annotations.contains(.touch), !isOneOfMany, touchPoint(in: picture) == nil {
                plate.warnings.append("there is no touch to mark: the finger has been lifted, or was never down")
            }
            try checkForErrors()
            return plate
        }
    }

    private func flatPlate(of picture: Picture, as figure: Figure, canvas: CGRect, survey: Survey, ink: Ink) throws
        -> Plate
    {
        let (origin, whole) = (picture.contentOrigin, CGRect(origin: .zero, size: picture.size))
        let isWholeScreen = canvas == whole && figure.shownExtent == .viewport
        let bezel = figure.hasDeviceOutline && isWholeScreen ? Bezel(of: device, round: canvas) : nil
        let screen = bezel?.screen ?? RoundedRect(canvas, radius: figure.hasMargin ? 4 : 0)
        var plate = Plate(nodes: [], frame: bezel?.body.rect ?? canvas, ink: ink)
        if figure.hasDeviceOutline, bezel == nil {
            plate.warnings.append("a device outline goes round the whole screen, so a cropped or full picture has none")
        }

        let toContent = CGAffineTransform(translationX: -origin.x, y: -origin.y)
        var annotator = Annotator(
            survey, frame: plate.frame.applying(toContent),
            texts: picture.drawing.nodes.textBoxes(under: Projection(toContent)), ink: ink)
        for obstacle in bezel?.obstacles ?? [] { annotator.placer.keepOff(obstacle.applying(toContent)) }
        annotator.add(figure.callouts)
        try annotator.annotate(figure.annotations)
        annotator.report(to: &plate)

        var shown = picture.drawing.nodes
        if figure.isTransparent, bezel == nil { shown = shown.removingBackgrounds(covering: whole) }
        shown.append(.placing(annotator.nodes, at: origin))
        if figure.annotations.contains(.touch), let point = touchPoint(in: picture) { shown.append(.touch(at: point)) }
        plate.nodes = (bezel?.back(ink: ink) ?? []) + [.clipping(shown, to: screen)] + (bezel?.front ?? [])
        if figure.hasMargin, bezel == nil { plate.nodes.append(.border(canvas.outset(by: 1), radius: 5, ink.rule)) }
        try annotator.margin.moved(by: origin).draw(on: &plate)
        return plate
    }

    /// Where the finger is. An item that is highlighted must have one on it.
    func touchPoint(in picture: Picture) -> CGPoint? {
        guard let touch = finger.location else {
            return zip(picture.elements, picture.regions).first { $0.0.isHighlighted }?.1.middle
        }
        guard let view = window.firstCollectionView else { return touch }
        return view.convert(touch, from: window).offsetBy(
            dx: picture.contentOrigin.x, dy: picture.contentOrigin.y)
    }
}

extension Stage.Figure {
    var shownExtent: Stage.Extent { annotations.contains(.viewport) ? .fullContent : extent }
}

extension Stage.Picture {
    /// How much is kept round what a figure is cropped to.
    private static let cropMargin: CGFloat = 32

    /// As much of the picture as the figure shows.
    func canvas(for figure: Stage.Figure) throws -> CGRect {
        let whole = CGRect(origin: .zero, size: size)
        guard let target = figure.crop else { return whole }
        var region = zip(elements, regions).filter { target.matches($0.0) }.reduce(CGRect.null) { $0.union($1.1) }
        if case .point(let point) = target, region.isNull {
            region = CGRect(origin: point.offsetBy(dx: contentOrigin.x, dy: contentOrigin.y), size: .zero)
        }
        guard region.overlaps(whole) else { throw target.absence }
        return region.outset(by: Self.cropMargin).integral.intersection(whole)
    }
    /// The same elements, as the plate shows them on paper.
    func showing(_ plate: Plate) throws -> Self {
        let page = try Page(for: plate)
        let (x, y) = (-page.bounds.minX, -page.bounds.minY)
        return Self(
            elements: elements, warnings: warnings + plate.warnings,
            drawing: try page.drawing(of: plate.nodes, scale: scale),
            regions: regions.map { $0.offsetBy(dx: x, dy: y) }, itemCounts: itemCounts,
            contentOrigin: contentOrigin.offsetBy(dx: x, dy: y), isDark: isDark, plate: plate)
    }
}
