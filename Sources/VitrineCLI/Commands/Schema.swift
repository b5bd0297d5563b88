import VitrineScenes

extension Command {
    static let schema: Command = Command(
        name: "schema", operands: "", operandCount: 0...0, summary: "Print a JSON Schema for scenes, for editors.",
        options: []
    ) { _ in
        try Console.write(SceneSchema.json() + [0x0A])
        return .success
    }
}
