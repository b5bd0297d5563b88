import UIKit
import Vitrine

extension Scene {
    /// Shows the scene and plays its steps.
    package func stage(overriding overrides: ScreenSettings = ScreenSettings()) throws -> Stage {
        do {
            let layout = try layout.makeLayout(for: sections)
            let stage = Stage(
                table.map { SceneTableView(scene: self, plan: $0) as UIView }
                    ?? SceneCollectionView(scene: self, layout: layout),
                on: screen.overridden(by: overrides).device)
            if let view = stage.window.subviews.first as? any SceneHost { try play(on: stage, in: view) }
            return stage
        } catch let error as SceneError {
            throw Failure(error.text(in: name))
        }
    }

    private func play(on stage: Stage, in view: some SceneHost) throws {
        if let contentOffset { stage.scroll(to: contentOffset) }
        stage.perform {
            for indexPath in selected { view.list?.selectItem(at: indexPath, animated: false, scrollPosition: []) }
            for indexPath in highlighted { view.list?.selection.touchDown(at: indexPath) }
        }
        do { try stage.checkForErrors() } catch  where "\(error)".hasPrefix("the compositional layout") {
            throw layout.source.error("\(error)")
        } catch { throw Failure(error, in: name) }
        try playSteps(on: stage)
    }

    /// Plays this scene's steps on a stage that shows a scene already.
    package func playSteps(on stage: Stage) throws {
        guard let view = stage.window.subviews.first as? any SceneHost else { return }
        for step in steps { try step.play(on: stage, in: view) }
    }
}
