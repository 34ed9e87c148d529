export default { optimizeDeps: { exclude: ["puretok"] } };
