import Vitrine
import VitrineScenes

/// Every variant of every input. One that is bad is reported, and the rest are still done.
@MainActor struct Workload {
    /// One picture's worth of work.
    @MainActor struct Job {
        let input: Input
        let variant: Variant
        let scene: Scene
        let extent: Stage.Extent

        var name: String { input.name + variant.suffix }

        func picture() throws -> Stage.Picture {
            let stage = try scene.stage(overriding: variant.settings)
            let picture = try scene.naming { try stage.picture(extent) }
            Console.warn(picture.warnings, about: scene.name)
            return picture
        }

        func frames() throws -> Stage.Frames {
            let stage = try scene.stage(overriding: variant.settings)
            let frames = try scene.naming { try stage.frames() }
            Console.warn(frames.warnings, about: scene.name)
            return frames
        }
    }

    let variants: [Variant]
    private(set) var inputs: [Input] = []
    private(set) var status: ExitStatus = .success
    private let wantsFullContent: Bool

    init(_ arguments: Arguments) throws {
        variants = try Variant.all(from: arguments)
        wantsFullContent = arguments.has(Variant.fullContent)
        for operand in arguments.operands {
            do { inputs += try Input.all(in: operand) } catch { status = Console.fail(error) }
        }
    }

    var pictureCount: Int { inputs.count * variants.count }

    func forEach(_ body: (Job) throws -> Void) -> ExitStatus {
        var status = status
        for input in inputs {
            do {
                let scene = try input.read()
                Console.warn(scene.warnings)
                for variant in variants {
                    try body(
                        Job(
                            input: input, variant: variant, scene: scene,
                            extent: wantsFullContent ? .fullContent : scene.extent))
                }
            } catch {
                status = Console.fail(error)
            }
        }
        return status
    }
}
