import UIKit
import Vitrine

/// Something that happens before the picture is taken.
@MainActor struct Step {
    enum Action {
        case touchDown(IndexPath)
        case touchUp(IndexPath)
        case tap(IndexPath)
        case scrollTo(CGPoint)
        case scrollToEnd
        case fling(CGPoint)
        case scrollSection(Int, to: CGFloat)
        case update(SceneUpdate)
        case setLayout(LayoutPlan)
        case rotate(Stage.Device.Orientation)
    }

    let action: Action
    let source: Value

    init(_ value: Value) throws {
        let wanted = "a step: a map with one key, such as {tap: [0, 1]}"
        let map = try value.mapping(
            keys: [
                "touchDown", "touchUp", "tap", "scrollTo", "fling", "scrollSection", "update", "setLayout", "rotate",
            ], wanted)
        guard map.entries.count == 1, let entry = map.entries.first else {
            throw value.error("expected \(wanted), but found \(map.entries.count) keys")
        }
        source = entry.value
        action =
            switch entry.key {
            case "touchDown": .touchDown(try source.indexPath())
            case "touchUp": .touchUp(try source.indexPath())
            case "tap": .tap(try source.indexPath())
            case "scrollTo": try source.isList ? .scrollTo(source.point()) : source.choice([("end", .scrollToEnd)])
            case "fling": .fling(try source.point())
            case "scrollSection": try Self.sectionScroll(source.mapping(keys: ["section", "to"]))
            case "update": .update(try SceneUpdate(source))
            case "setLayout": .setLayout(try LayoutPlan(source))
            default: .rotate(try source.choice())
            }
    }

    private static func sectionScroll(_ map: Mapping) throws -> Action {
        .scrollSection(try map.required("section").count(), to: try map.required("to").number())
    }

    func play(on stage: Stage, in view: SceneCollectionView) throws {
        switch action {
        case .touchDown(let indexPath): stage.touchDown(indexPath)
        case .touchUp(let indexPath):
            guard view.selection.highlighted.contains(indexPath) else {
                throw source.error("expected a touchDown on \(indexPath) before this step")
            }
            stage.touchUp(indexPath)
        case .tap(let indexPath): stage.tap(indexPath)
        case .scrollTo(let offset): stage.scroll(to: offset)
        case .scrollToEnd: stage.scrollToEnd()
        case .fling(let offset): stage.fling(to: offset)
        case .scrollSection(let section, let offset): stage.scroll(section: section, to: offset)
        case .update(let update): try stage.perform { try update.apply(to: view) }
        case .setLayout(let plan):
            try stage.perform {
                view.setCollectionViewLayout(try plan.makeLayout(for: view.scene.sections), animated: false)
            }
        case .rotate(let orientation): stage.rotate(to: orientation)
        }
        stage.advance(by: 0)
        do { try stage.checkForErrors() } catch { throw source.error("\(error)") }
    }
}
